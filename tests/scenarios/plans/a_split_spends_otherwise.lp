% Alone, the hall would have its fence and its lock. The gym does more with that money, but Bob will not bear a fire.
option(hall; gym).  expert(ann, use).  expert(bob, safety).  tolerance(bob, 1).  split_budget.  budget(9).
cost((hall; gym), 4).  evidence(plays, hall, use, 9).  evidence(games, gym, use, 6).
risk(theft, hall, use, 1).  mitigation(fence, theft).  cost(fence, 3).  evidence(fence, gym, use, -1).
risk(fire, hall, safety, 2).  mitigation(alarm, fire).  cost(alarm, 1).
risk(dust, gym, use, 1).  evidence(sneezes, gym, use, -2).  origin((dust; sneezes), survey).  mitigation(broom, dust).
cost(broom, 0).  evidence(broom, gym, use, 0).
said(plays; games; theft; fence; fire; alarm; dust; sneezes; broom).
briefed(ann, E) :- said(E).  routed(1, speak(ann)).  logged(1, ann, claim(E)) :- said(E).
routed(2, conclude).

expect(funded(hall, full, 5); funded(gym, full, 4); total(panel, hall, 8); risk_status(theft, hall, accepted)).
expect_not(bought(fence)).
