% The choice flips, but a fact has changed, so the Critic lets it be.
option(north; south).
expert(ann, technical).
remembered(decision(q1), decided(decision(q1), north)).
reports(permit, zoning, refused).  briefed(ann, permit).
rules_out(V, north) :- believes(V, zoning, refused).
remembered(recalled(q1, permit), reports(recalled(q1, permit), zoning, granted)).

expect(logged(_any, integrator, recall(decision(q1)))).
expect_not(flagged(reversal(_any, _any))).
expect(chosen(south)).
