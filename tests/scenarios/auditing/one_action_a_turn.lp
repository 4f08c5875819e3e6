% No turn is taken on two actions.
under_test("audit/steps.lp"; "audit/issue_steps.lp"; "audit/tally.lp"; "audit/measure.lp").
given(next(review; integrate)).

expect_no_answer_set.
