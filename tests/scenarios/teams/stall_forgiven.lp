% Progress takes a stall off the count.
setting(policy(stall)).
given(1, signal(says("STALLED"))).  given(5, signal(says("DONE"))).

expect_at(3, state(stalls, 1)).  expect_at(5, state(stalls, 0)).  expect_outcome(concluded).
