% With nothing else to say, Ann does not leave her point to Bob. Nobody is named to decide, so the panel does.
option(a; b).  expert(ann, plans).  expert(bob, plans).  expert(zoe, plans).
points_each(1).
evidence(pilot, (a; b), plans, 3).  briefed((ann; bob), pilot).
evidence(rebate, b, plans, 2).  briefed(zoe, rebate).

expect(logged(1, ann, claim(pilot)); chosen(b)).
expect_outcome(concluded).
