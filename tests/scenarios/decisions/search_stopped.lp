% The log has the plan that was found before the search was stopped, and it stands though a better one exists.
under_test(library).
given(at_rest; search_stopped(2); best_found(2, south, full)).
split_budget. budget(3). cost((north; south), 2).
option(north; south). expert(ann, tech).
evidence(rock, north, tech, 4). evidence(road, south, tech, 1). briefed(ann, (rock; road)).
routed(1, speak(ann)). logged(1, ann, claim(rock; road)). routed(2, conclude).

expect(unproved; chosen(south)).
expect_not(chosen(north)).
