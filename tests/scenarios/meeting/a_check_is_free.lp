% Ann has spent her point, and is still asked to check what Zoe's choice hinges on.
option(a; b).  expert(ann, plans).  expert(bob, plans).  expert(zoe, plans).
decider(zoe).  points_each(1).
stale_before(2020).
evidence(speed, a, plans, 5).  briefed(ann, speed).
reports(survey, hull, rotten).  dated(survey, 2001).  briefed(zoe, survey).
rules_out(V, a) :- believes(V, hull, rotten).
happens(1, change(hull, sound, dock)).  has_capability(ann, check(hull)).

expect(logged(1, ann, claim(speed)); logged(_any, ann, recheck(hull, sound)); chosen(a)).
expect(remark(panel, _any, own_briefing(zoe))).
