% The finding leads its author to concede, which answers it, and the decision turns.
option(north; south). expert(ann, tech). stale_before(2000).
evidence(old_map, north, tech, 3). dated(old_map, 1990).
evidence(rock, south, tech, 1).
briefed(ann, (old_map; rock)).

expect_at(_any, reason(issue(ann, stale(old_map)))).
expect(logged(_any, ann, concede(old_map))).
expect(chosen(south)).
