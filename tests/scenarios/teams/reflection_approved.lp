% The second draft is approved.
setting(policy(reflection)).
given(4, signal(says("APPROVE"))).

expect_at(3, next(speak(writer))).  expect_at(5, next(conclude)).
