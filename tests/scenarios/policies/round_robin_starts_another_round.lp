% Bob has not passed.
setting(policy("round-robin")).
given(expert(ann, tech); expert(bob, law)).
given(spoke(ann; bob)).
given(had_floor(ann; bob); finished(ann)).

expect(next(integrate)).
