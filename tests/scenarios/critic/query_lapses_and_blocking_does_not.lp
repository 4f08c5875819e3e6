% Once every expert has passed, a query stops blocking. A blocking finding stays until its claim is given up.
option(north; south). expert(ann, tech). expert(bob, market). stale_before(2000).
evidence((map; chart), north, tech, 1). briefed(ann, (map; chart)). dated((map; chart), 1990).
routed(1, speak(ann)). logged(1, ann, claim(map; chart)).
routed(2, review).     logged(2, critic, (flag(stale(map; chart), blocking); flag(unexamined(south), query))).
routed(3, speak(ann)). logged(3, ann, (concede(chart); pass)).
routed(4, speak(bob)). logged(4, bob, pass).
setting(max_turns(0)).

expect(open(stale(map), tech); finding(unexamined(south), query)).
expect_not(open((stale(chart); unexamined(south)), _any)).
