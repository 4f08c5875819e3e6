% Concluding before bob has spoken.
under_test("properties/everyone_heard.lp").
given(next(conclude); spoke(ann); expert(ann, tech); expert(bob, law)).

expect(violation(unheard(bob))).
expect_not(violation(unheard(ann))).
