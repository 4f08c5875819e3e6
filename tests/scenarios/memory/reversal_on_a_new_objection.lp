% The choice flips, but its ground has been undercut, so the Critic lets it be.
option(north; south).
expert(ann, technical).
remembered(decision(q1), decided(decision(q1), north)).
evidence(soil, north, technical, 5).  undercuts(audit, soil).  briefed(ann, (soil; audit)).
remembered(recalled(q1, soil), evidence(recalled(q1, soil), north, technical, 5)).
remembered(recalled(q1, sun), evidence(recalled(q1, sun), south, technical, 2)).

expect(logged(_any, integrator, recall(decision(q1)))).
expect_not(flagged(reversal(_any, _any))).
expect(chosen(south)).
