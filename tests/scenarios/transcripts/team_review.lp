% The Critic speaks before a new round starts.
setting(policy(team)).
given((expert(zoe, role(1)); expert(max, role(2)); expert(abe, role(3)))).
given((spoke((zoe; max; abe)); had_floor((zoe; max; abe)); unreviewed; unintegrated)).

expect((next(review); reason(unreviewed))).
