% Only one option fits the budget. The rival is cheaper, so it only has to draw level.
under_test(library; "queries/challenge.lp"; "queries/firmness.lp"). given(adopted(north, full)).
option(north; south). expert(ann, tech). split_budget. budget(10). cost(north, 8). cost(south, 7).
evidence((rock; road), north, tech, 3). evidence(view, south, tech, 3). briefed(ann, (rock; road; view)).
routed(1, speak(ann)). logged(1, ann, claim(rock; road; view)).

expect(lost(road)).
expect_not(lost(rock; view)).
