% What the Integrator recalls counts, but nobody knows it before it is said.
% What does not bear on the case stays unsaid.
option(north; south).
expert(ann, technical).
stale_before(2020).
evidence(soil, north, technical, 2).

% Whatever evidence the case has, Ann has seen. That does not reach into the store.
briefed(ann, E) :- evidence(E, _, _, _).

remembered(recalled("q1", survey), evidence(recalled("q1", survey), south, technical, 5)).
remembered(recalled("q1", port), evidence(recalled("q1", port), east, technical, 9)).
remembered(recalled("q1", census), (evidence(recalled("q1", census), north, technical, 9);
    dated(recalled("q1", census), 2011))).

expect_at(1, move(ann, prefer(north))).
expect_not_at(1, total(ann, south, 5)).
expect(logged(_any, integrator, recall(recalled("q1", survey)))).
expect(logged(_any, ann, reconsider(north, south))).
expect_not(logged(_any, integrator, recall(recalled("q1", port)))).
expect_not(logged(_any, integrator, recall(recalled("q1", census)))).
expect_not(flagged(unseen(_any, _any))).
expect(chosen(south)).
