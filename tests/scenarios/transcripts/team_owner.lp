% An issue for nobody in particular goes to the owner of its area.
setting(policy(team)).
given((expert(zoe, role(1)); expert(max, role(2)); expert(abe, role(3)))).
given((spoke((zoe; max; abe)); open(q, role(2)))).

expect((next(speak(max)); reason(issue(max, q)))).
