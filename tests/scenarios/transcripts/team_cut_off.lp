% An agent that is never done is stopped by its allowance.
setting(policy(team)).
given((expert(zoe, role(1)); expert(max, role(2)); expert(abe, role(3)))).
given((spoke((zoe; max; abe)); finished((zoe; max)); spent(abe))).

expect((next(escalate); reason(cut_off(abe)))).
