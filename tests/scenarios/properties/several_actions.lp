% Two answer sets, and two actions in this one.
under_test("properties/one_action.lp").
given(answer_sets(several); next(review; integrate)).

expect(violation(several_answer_sets; several_actions)).
expect_not(violation(no_action)).
