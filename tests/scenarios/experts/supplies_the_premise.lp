% Without theory of mind ann does not foresee the Critic's objection, but she answers it and does not concede.
option(north). expert(ann, tech).
evidence(forecast, north, tech, 3). evidence(rock, north, tech, 2). rests_on(forecast, census).
briefed(ann, (forecast; rock; census)).
setting(no_tom).

expect_at(2, move(critic, flag(unsupported(forecast, census), blocking))).
expect_at(4, move(ann, back(census, forecast))).
expect_not_at(4, move(ann, concede(_any))).
