option(north). expert(ann, tech).
evidence(forecast, north, tech, 3). evidence(rock, north, tech, 2). rests_on(forecast, census).
briefed(ann, (forecast; rock; census)).
setting(no_critic).

expect_not_at(1, move(ann, back(_any, _any))).
