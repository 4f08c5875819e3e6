option(north). expert(ann, tech). expert(bob, market).
evidence((rock; road), north, tech, 9). briefed(bob, (rock; road)).
routed(1, speak(ann)). logged(1, ann, ask(bob, about(north, market))).

% To say so takes up neither of bob's two points.
expect_at(2, move(bob, (cannot_answer(about(north, market)); claim(road; rock)))).
