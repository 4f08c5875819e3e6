setting(policy("retry")).

expect_at(1, next(speak(coder))).
expect_at(2, next(speak(tester))).  given(2, signal(says("FAILED"))).
expect_at(3, next(speak(coder))).
expect_at(4, next(speak(tester))).  given(4, signal(says("FAILED"))).
expect_at(5, next(speak(coder))).
expect_at(6, next(speak(tester))).  given(6, signal(says("FAILED"))).
expect_at(7, next(speak(coder))).
expect_at(8, next(speak(tester))).  given(8, signal(says("FAILED"))).
expect_at(9, next(escalate)).

expect_outcome(escalated).
