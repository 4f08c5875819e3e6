% The planner wants to stop straight after a search, so the analyst is called first.
setting(policy(planner)).
given(2, pick(speak(searcher))).  given((3; 5), signal(says("TERMINATE"))).

expect_at(4, next(speak(analyst))).  expect_not_at(4, next_among(speak(searcher))).  expect_at(6, next(conclude)).
