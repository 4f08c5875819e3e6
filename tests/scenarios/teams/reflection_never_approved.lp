% A critic who never approves sees four drafts.
setting(policy(reflection)).
setting(max_turns(20)).

expect_at(9, next(escalate)).  expect_at(9, state(drafts, 4)).
