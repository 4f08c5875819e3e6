% Ann works out Bob's point before she chooses her own.
under_test(library).
given(speaking(ann); enabled(tom); depth_asked(2)).
option(a; b).  expert(ann, plans).  expert(bob, plans).  expert(zoe, plans).
decider(zoe).  points_each(1).
evidence(pilot, b, plans, 3).  briefed((ann; bob), pilot).

expect(first_look; pitch((ann, bob), pilot)).
expect_not(pitch(ann, _any)).
