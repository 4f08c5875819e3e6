% Having seen nothing of a peer's, an expert guesses from its role that it has news. The guess can be wrong.
option(north). expert(ann, tech). expert(bob, tech).
evidence((rock; road; rail), north, tech, 1). briefed(ann, (rock; road; rail)).

expect_at(1, move(ann, predict(bob, news))).
expect_at(2, reason(expected(bob))).
expect_at(3, move(critic, flag(missed_prediction(bob, 2, news), note))).
expect_at(_any, move(ann, predict(bob, nothing))).
