% The choice flips, but a risk has grown, so the Critic lets it be.
option(north; south).
expert(ann, technical).
remembered(decision(q1), decided(decision(q1), north)).
risk(flood, north, technical, 4).  briefed(ann, flood).
remembered(recalled(q1, flood), risk(recalled(q1, flood), north, technical, 0)).

expect(logged(_any, integrator, recall(decision(q1)))).
expect_not(flagged(reversal(_any, _any))).
expect(chosen(south)).
