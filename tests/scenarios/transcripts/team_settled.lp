% The team concludes when everyone is done.
setting(policy(team)).
given((expert(zoe, role(1)); expert(max, role(2)); expert(abe, role(3)))).
given((spoke((zoe; max; abe)); finished((zoe; max; abe)))).

expect((next(conclude); reason(settled))).
