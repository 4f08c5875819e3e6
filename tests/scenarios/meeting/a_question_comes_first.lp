% Ann tells Zoe that a meets the requirement, as nothing else will do without that. Asked about b, Bob has no point left.
option(a; b).  expert(ann, plans).  expert(bob, plans).  expert(zoe, plans).
decider(zoe).  points_each(1).
requirement(strong, plans).  threshold(strong, load, at_least(40)).
evidence(speed, a, plans, 5).  attribute(test_a, a, load, 44).  evidence(looks, a, plans, 1).
briefed((ann; zoe), speed).  briefed(ann, (test_a; looks)).
evidence(grant, b, plans, 9).  briefed(bob, grant).

expect(logged(1, ann, claim(test_a)); logged(_any, bob, claim(grant))).
expect_at(_any, move(bob, cannot_answer(whether(b, strong)))).
expect_outcome(escalated).
