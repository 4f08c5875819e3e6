% The team opens in the order in which it is listed, not in that of names.
setting(policy(team)).
given((expert(zoe, role(1)); expert(max, role(2)); expert(abe, role(3)))).
given((spoke(zoe); had_floor(zoe))).

expect((next(speak(max)); reason(opening(max)))).
