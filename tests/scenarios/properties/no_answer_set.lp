% With no answer set, the lack of an action is not a second fault.
under_test("properties/one_action.lp").
given(answer_sets(none)).

expect(violation(no_answer_set)).
expect_not(violation(no_action)).
