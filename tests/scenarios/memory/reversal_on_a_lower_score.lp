% The choice flips, but old evidence has been scored again, so the Critic lets it be.
option(north; south).
expert(ann, technical).
remembered(decision(q1), decided(decision(q1), north)).
evidence(soil, north, technical, 1).  briefed(ann, soil).
remembered(recalled(q1, soil), evidence(recalled(q1, soil), north, technical, 5)).
remembered(recalled(q1, sun), evidence(recalled(q1, sun), south, technical, 2)).

expect(logged(_any, integrator, recall(decision(q1)))).
expect_not(flagged(reversal(_any, _any))).
expect(chosen(south)).
