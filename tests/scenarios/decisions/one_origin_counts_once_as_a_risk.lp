% Two experts raise the same inspector's warning under two names.
option(north). expert(ann, tech). expert(bob, tech).
risk((subsidence; sinking), north, tech, 2). origin((subsidence; sinking), inspector).
briefed(ann, subsidence). briefed(bob, sinking).
routed(1, speak(ann)). logged(1, ann, raise(subsidence)).
routed(2, speak(bob)). logged(2, bob, raise(sinking)).
setting(max_turns(0)).

expect(total(panel, north, -2)).
