% Nobody has two turns in one round, even by a handoff.
setting(policy(team)).
given((expert(zoe, role(1)); expert(max, role(2)); expert(abe, role(3)))).
given((spoke((zoe; max; abe)); had_floor((zoe; max; abe)); open(q, role(1)); addressee(q, zoe))).

expect((next(integrate); reason(new_round))).
