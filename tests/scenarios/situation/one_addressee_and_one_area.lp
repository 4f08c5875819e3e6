% A finding that concerns several goes to the first.
option(north; south). expert(ann, tech). expert(bob, market).
evidence(rock, north, tech, 1). evidence(buyers, north, market, 1). briefed(ann, (rock; buyers)).
routed(1, speak(ann)). logged(1, ann, claim(rock; buyers)).
routed(2, review).     logged(2, critic, flag((one_sided(north); unexamined(south)), query)).
setting(max_turns(0)).

expect(open(one_sided(north), market); addressee(unexamined(south), ann); open(unexamined(south), tech)).
expect_not(open(one_sided(north), tech); addressee(unexamined(south), bob); open(unexamined(south), market)).
expect_not(open(_any, panel)).
