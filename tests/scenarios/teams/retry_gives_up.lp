% Tests that always fail are tried four times.
setting(policy(retry)).
given(tester, signal(says("FAILED"))).

expect_at(7, next(speak(coder))).  expect_at(9, next(escalate)).  expect_outcome(escalated).
