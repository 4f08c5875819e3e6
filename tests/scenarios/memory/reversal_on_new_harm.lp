% The choice flips, but new evidence tells against the old one, so the Critic lets it be.
option(north; south).
expert(ann, technical).
remembered(decision(q1), decided(decision(q1), north)).
evidence(slip, north, technical, -2).  briefed(ann, slip).

expect(logged(_any, integrator, recall(decision(q1)))).
expect_not(flagged(reversal(_any, _any))).
expect(chosen(south)).
