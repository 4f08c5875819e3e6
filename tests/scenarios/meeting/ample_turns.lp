% With no limit on points everyone says everything, and the decider's weights decide.
option(a; b).  expert(ann, plans).  expert(zoe, money).
decider(zoe).  cares(zoe, money, 3).
evidence(neat, a, plans, 4).  briefed(ann, neat).
evidence(cheap, b, money, 2).  briefed(zoe, cheap).

expect(logged(_any, zoe, claim(cheap)); chosen(b)).
