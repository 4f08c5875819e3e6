% The log has the plan that was found before the search was stopped, and it stands though better ones exist.
under_test(library).
given(at_rest; search_stopped(2); best_found(2, south, full)).
split_budget. budget(3). cost((north; south), 2). cost(west, 1).
option(north; south; west). expert(ann, tech).
evidence(rock, north, tech, 4). evidence(road, south, tech, 1). evidence(sun, west, tech, 1).
briefed(ann, (rock; road; sun)).
routed(1, speak(ann)). logged(1, ann, claim(rock; road; sun)). routed(2, conclude).

expect(unproved; chosen(south)).
expect_not(chosen(north; west)).
