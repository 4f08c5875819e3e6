% Zoe alone has a warning, and it is stale. The Critic never hears it, but her choice hinges on it, so she does not choose.
option(a; b).  expert(ann, plans).  expert(bob, plans).  expert(zoe, plans).
decider(zoe).  points_each(1).
stale_before(2020).
evidence(speed, a, plans, 5).  briefed(ann, speed).
reports(survey, hull, rotten).  dated(survey, 2001).  briefed(zoe, survey).
evidence(hunch, b, plans, 9).  rests_on(hunch, proof).  briefed(zoe, hunch).
rules_out(V, a) :- believes(V, hull, rotten).

expect_outcome(escalated).
expect(gap(unconfirmed(survey, a)); total(panel, b, 0)).
expect_not(chosen(_any); flagged(stale(survey))).
