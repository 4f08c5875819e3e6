% The discussion ends while bob has more to say.
under_test("properties/no_starvation.lp").
given(expert(ann, tech); expert(bob, law)).
given(finished(ann); next(conclude)).

expect(violation(cut_off(bob))).
expect_not(violation(cut_off(ann))).
