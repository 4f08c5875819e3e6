% One turn is not enough for three claims, and the panel does not pretend that it was.
option(north). expert(ann, tech). allowance(1).
evidence((rock; road; rail), north, tech, 1). briefed(ann, (rock; road; rail)).
setting(no_critic).

expect_at(last, reason(cut_off(ann))).
expect_outcome(escalated).
expect(leading(north)).
expect_not(chosen(_any)).
