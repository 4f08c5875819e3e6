% A planner who is never done has six tasks.
setting(policy(planner)).
given(planner, pick(speak(searcher))).

expect_at(10, next(speak(searcher))).  expect_at(12, next(speak(analyst))).  expect_at(14, next(escalate)).
