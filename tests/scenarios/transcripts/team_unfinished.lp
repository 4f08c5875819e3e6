% An agent that is done is passed over.
setting(policy(team)).
given((expert(zoe, role(1)); expert(max, role(2)); expert(abe, role(3)))).
given((spoke((zoe; max; abe)); finished(zoe))).

expect((next(speak(max)); reason(unfinished(max)))).
