% With no Critic nothing is reviewed, so stale evidence decides. The panel still waits for every pass.
option(north; south). expert(ann, tech).
evidence(old_map, north, tech, 3). dated(old_map, 1990). stale_before(2000).
evidence(rock, south, tech, 1).
briefed(ann, (old_map; rock)).
setting(no_critic).

expect_not_at(_any, next(review)).
expect_at(last, finished(ann)).
expect(chosen(north)).
