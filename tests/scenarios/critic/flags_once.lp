% A finding is open only once it has been said, and it is said only once.
option(north). expert(ann, tech). stale_before(2000).
evidence((map; chart), north, tech, 1). briefed(ann, (map; chart)). dated((map; chart), 1990).
routed(1, speak(ann)). logged(1, ann, claim(map)).
routed(2, review).     logged(2, critic, flag(stale(map), blocking)).
routed(3, speak(ann)). logged(3, ann, claim(chart)).
setting(policy("reviews.lp")).

expect_at(4, (open(stale(map), _any); accepted(chart); move(critic, flag(stale(chart), blocking)))).
expect_not_at(4, (open(stale(chart), _any); move(critic, flag(stale(map), _any)))).
