% With no gap left it concludes, whether or not anyone has passed.
setting(policy("paper")).
given(expert(ann, tech); expert(bob, law)).
given(spoke(ann; bob)).

expect(next(conclude)).
