option(north; south). expert(ann, tech). expert(bob, market).
evidence(rock, north, tech, 1).     briefed(ann, rock).
evidence(buyers, north, market, 1). briefed(bob, buyers).

% Ann has seen nothing on the market for her favourite.
expect_at(1, move(ann, ask(bob, about(north, market)))).
expect_not_at(1, move(ann, prefer(_any))).
expect_at(2, move(bob, answer(buyers, about(north, market)))).
