% All have passed, and something is open.
setting(policy("round-robin")).
given(expert(ann, tech); expert(bob, law)).
given(spoke(ann; bob)).
given(finished(ann; bob); open(why, law)).

expect(next(escalate)).
