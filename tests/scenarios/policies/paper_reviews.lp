% The Critic follows the contributions.
setting(policy("paper")).
given(expert(ann, tech); expert(bob, law)).
given(spoke(ann; bob)).
given(unreviewed; unintegrated).

expect(next(review)).
