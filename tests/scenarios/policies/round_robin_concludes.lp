% All have passed, and nothing is open.
setting(policy("round-robin")).
given(expert(ann, tech); expert(bob, law)).
given(spoke(ann; bob)).
given(finished(ann; bob)).

expect(next(conclude)).
