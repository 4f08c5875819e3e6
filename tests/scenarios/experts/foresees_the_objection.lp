% With theory of mind and a Critic, the defence comes with the claim.
option(north). expert(ann, tech).
evidence(forecast, north, tech, 3). evidence(rock, north, tech, 2).
assumes(forecast, growth). defends(census, growth).
briefed(ann, (forecast; rock; census)).

expect_at(1, move(ann, (claim(forecast; rock); back(census, forecast)))).
expect_not_at(2, move(critic, flag(undefended_assumption(_any, _any), _any))).
