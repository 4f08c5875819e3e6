% One inspector's warning was raised under two names, and the piles answer both.
option(north). expert(ann, tech).
risk((subsidence; sinking), north, tech, 2). origin((subsidence; sinking), inspector).
mitigation(piles, subsidence). cost(piles, 3). briefed(ann, (subsidence; sinking; piles)).
routed(1, speak(ann)). logged(1, ann, (raise(subsidence; sinking); mitigate(piles, subsidence))).
routed(2, conclude).

expect(risk_status((subsidence; sinking), north, mitigated); total(panel, north, 0); funded(north, full, 3)).
