% Only one option fits the budget. The rival costs the same and has the earlier name, so it wins a draw.
under_test(library; "queries/challenge.lp"; "queries/firmness.lp"). given(adopted(north, full)).
option(north; east). expert(ann, tech). split_budget. budget(10). cost(north, 8). cost(east, 8).
evidence((rock; road), north, tech, 3). evidence(view, east, tech, 3). briefed(ann, (rock; road; view)).
routed(1, speak(ann)). logged(1, ann, claim(rock; road; view)).

expect(lost(road)).
expect_not(lost(rock; view)).
