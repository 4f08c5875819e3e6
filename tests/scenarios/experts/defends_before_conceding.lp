option(north). expert(ann, tech). expert(bob, tech).
evidence(rock, north, tech, 3). undercuts(audit, rock). undercuts(appeal, audit).
briefed(ann, (rock; appeal)). briefed(bob, audit).

expect(logged(_any, ann, undercut(appeal, audit)); logged(_any, bob, concede(audit))).
expect_not(logged(_any, ann, concede(rock))).
expect(accepted(rock)).
