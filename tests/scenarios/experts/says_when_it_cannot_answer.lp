option(north). expert(ann, tech). expert(bob, market).
evidence((rock; road), north, tech, 9). briefed(bob, (rock; road)).
routed(1, speak(ann)). logged(1, ann, ask(bob, about(north, market))).

% The reply comes before bob's own claims.
expect_at(2, move(bob, (cannot_answer(about(north, market)); claim(road)))).
expect_not_at(2, move(bob, claim(rock))).
