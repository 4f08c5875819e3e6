% The Critic follows the round.
setting(policy("round-robin")).
given(expert(ann, tech); expert(bob, law)).
given(spoke(ann; bob)).
given(had_floor(ann; bob); unreviewed).

expect(next(review)).
