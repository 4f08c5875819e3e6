% With no approval the executor never runs, and the turns run out.
setting(policy(transitions)).
setting(max_turns(20)).

expect_not_at(_any, next_among(speak(executor))).  expect_at(13, next(escalate)).
