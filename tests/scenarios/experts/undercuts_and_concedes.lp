% An undercut waits for its target. With nothing to put in its place, the author concedes, and no longer takes a side.
option(north; south; west). expert(ann, tech). expert(bob, tech).
undercuts(audit, rock). briefed(ann, audit).
evidence(rock, north, tech, 3). evidence(road, (south; west), tech, 1). briefed(bob, (rock; road)).

expect_at(1, move(ann, pass)).
expect(logged(_any, ann, undercut(audit, rock))).
expect(logged(_any, bob, (concede(rock); abstain(north)))).
