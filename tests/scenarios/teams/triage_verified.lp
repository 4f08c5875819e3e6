% A customer who has been checked reaches refunds.
setting(policy(triage)).
given(1, signal(tool("verify"); handoff(refunds))).

expect_at(2, next(speak(refunds))).  expect_outcome(concluded).
