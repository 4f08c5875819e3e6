% Ann speaks first although she has passed, and although the issue is bob's.
setting(policy("round-robin")).
given(expert(ann, tech); expert(bob, law)).
given(spoke(ann; bob)).
given(finished(ann); open(why, law)).

expect(next(speak(ann))).
