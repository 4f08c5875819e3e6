% Ann leaves the pilot to Bob. He has something better, and cannot leave the pilot to her, but she sees it go unsaid.
option(a; b).  expert(ann, plans).  expert(bob, plans).  expert(zoe, plans).
decider(zoe).  points_each(2).
evidence(habit, a, plans, 9).  briefed((ann; bob; zoe), habit).
evidence(pilot, b, plans, 3).  briefed((ann; bob), pilot).
evidence(rebate, b, plans, 2).  briefed(ann, rebate).
evidence(grant, b, plans, 5).  briefed(bob, grant).

expect(logged(1, ann, claim(rebate)); logged(2, bob, claim(grant)); logged(_any, _any, claim(pilot)); chosen(b)).
expect_not_at(_any, leaves_to(bob, _any, _any)).
expect_not(logged(_any, zoe, claim(_any))).
