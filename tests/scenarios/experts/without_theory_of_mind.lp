% The weightiest points come first, although all have seen them, and nothing is predicted.
option(north). expert(ann, tech). expert(bob, market).
evidence((rock; road), north, tech, 5).  briefed((ann; bob), (rock; road)).
evidence(spring, north, tech, 1).        briefed(ann, spring).
setting(no_tom).

expect_at(1, move(ann, claim(rock; road))).
expect_not(logged(_any, _any, predict(_any, _any))).
