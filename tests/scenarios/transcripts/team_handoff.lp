% A handoff jumps the queue.
setting(policy(team)).
given((expert(zoe, role(1)); expert(max, role(2)); expert(abe, role(3)))).
given((spoke(zoe); had_floor(zoe); open(q, role(3)); addressee(q, abe))).

expect((next(speak(abe)); reason(issue(abe, q)))).
