% The dust counts once with the sneezes, so paying to be rid of it gains nothing. Ann would not favour it unswept.
option(gym).  expert(ann, use).  tolerance(ann, 0).  evidence(games, gym, use, 6).
risk(dust, gym, use, 1).  evidence(sneezes, gym, use, -2).  origin((dust; sneezes), survey).
mitigation(broom, dust).  cost(broom, 1).
said(games; dust; sneezes; broom).
briefed(ann, E) :- said(E).  routed(1, speak(ann)).  logged(1, ann, claim(E)) :- said(E).
routed(2, conclude).

expect(funded(gym, full, 0); remark(gym, _any, idle(dust, broom)); buys(ann, gym, broom)).
