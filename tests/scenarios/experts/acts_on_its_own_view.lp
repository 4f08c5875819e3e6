% Ann cannot say, or be swayed by, what only bob has seen.
option(north; south). expert(ann, tech). expert(bob, tech).
evidence(rock, north, tech, 1). briefed(ann, rock).
evidence(road, south, tech, 9). briefed(bob, road).

expect_at(1, move(ann, (claim(rock); prefer(north)))).
expect_not_at(1, move(ann, (claim(road); predict(bob, takes_up(road))))).
