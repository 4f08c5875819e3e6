% Once Bob's point is handed back, Ann does not work it out again.
under_test(library).
given(speaking(ann); enabled(tom); depth_asked(2); looked_ahead; saying(ann, predict(bob, takes_up(pilot)))).
option(a; b).  expert(ann, plans).  expert(bob, plans).  expert(zoe, plans).
decider(zoe).  points_each(1).
evidence(pilot, b, plans, 3).  briefed((ann; bob), pilot).
evidence(rebate, b, plans, 2).  briefed(ann, rebate).

expect(move(ann, (claim(rebate); predict(bob, takes_up(pilot)))); leaves_to(ann, pilot, bob)).
expect_not(pitch((ann, bob), _any); first_look).
