% A round, the Critic, the Integrator, a round of passes, and the close.
option(north). expert(ann, tech). expert(bob, market).
evidence(rock, north, tech, 3).      briefed(ann, rock).
evidence(rivals, north, market, -1). briefed(bob, rivals).
setting(no_tom).

expect_at(1, reason(opening(ann))).
expect_at(2, reason(opening(bob))).
expect_at(3, next(review)).
expect_at(4, next(integrate)).
expect_at(5, reason(unfinished(ann))).
expect_at(6, reason(unfinished(bob))).
expect_at(7, next(conclude)).
expect_at(last, reason(settled)).
expect_outcome(concluded).
