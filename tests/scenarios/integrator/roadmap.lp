% Mitigations come first, and each task as soon as all that it waits for is done. Only the cheaper remedy is bought.
option(north; south). expert(ann, tech). cost(north, 10).
evidence(rock, north, tech, 3). risk(flood, north, tech, 1).
mitigation((dyke; stilts), flood). cost(dyke, 2). cost(stilts, 5).
evidence(stilts, north, tech, -9).
task((dig; order; build), north). precedes(dig, build). precedes(order, build). task(clear, south).
briefed(ann, (rock; flood; dyke; stilts)).
routed(1, speak(ann)). logged(1, ann, (claim(rock); raise(flood); mitigate((dyke; stilts), flood))).
routed(2, conclude).

expect(roadmap(1, dyke); roadmap(2, (dig; order)); roadmap(3, build); funded(north, full, 12); total(panel, north, 3)).
expect_not(roadmap(_any, (clear; stilts)); roadmap(2, build)).
