% Without the cheap dyke the north cannot afford to answer the flood in full, and a pilot with stilts does as well.
under_test(library; "queries/challenge.lp"; "queries/firmness.lp"). given(adopted(north, full)).
option(north; south). expert(ann, tech). split_budget. budget(10). cost((north; south), 8). tier(north, pilot, 1, 60).
evidence((rock; road; rail), north, tech, 3). evidence(view, south, tech, 1). risk(flood, north, tech, 4).
mitigation((dyke; stilts), flood). cost(dyke, 2). cost(stilts, 5).
briefed(ann, (rock; road; rail; view; flood; dyke; stilts)).
routed(1, speak(ann)). logged(1, ann, (claim(rock; road; rail; view); raise(flood); mitigate((dyke; stilts), flood))).

expect(lost(dyke)).
expect_not(lost(rock; road; rail; view; flood; stilts)).
