% Zoe decides by her own weights and tolerance. Ann knows them, and so offers the guard against a risk that Zoe has.
option(a; b; c).  expert(ann, plans).  expert(zoe, money).
decider(zoe).  points_each(1).
cares(zoe, money, 3).  thinks_cares(ann, zoe, money, 3).
tolerance(zoe, 1).  thinks_tolerance(ann, zoe, 1).
evidence(cheap, b, money, 2).  evidence(neat, a, plans, 4).  risk(fire, b, plans, 2).
briefed((ann; zoe), (cheap; neat; fire)).
mitigation(guard, fire).  evidence(pretty, a, plans, 1).  briefed(ann, (guard; pretty)).
evidence(bargain, c, money, 9).  risk(flood, c, plans, 2).  briefed(zoe, (bargain; flood)).

expect(logged(1, ann, mitigate(guard, fire)); chosen(b); total(panel, b, 6); barred(panel, c, too_risky(flood))).
expect_not(flagged(_any)).
