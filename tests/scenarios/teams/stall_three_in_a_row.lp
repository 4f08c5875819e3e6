% Three stalls in a row end the run.
setting(policy(stall)).
given(lead, signal(says("STALLED"))).

expect_at(4, next(speak(browser))).  expect_at(6, next(escalate)).
