% The second attempt passes.
setting(policy(retry)).
given(2, signal(says("FAILED"))).

expect_at(5, state(retries, 1)).  expect_outcome(concluded).
