% An action that cannot be taken brings nothing about.
under_test("audit/steps.lp"; "audit/issue_steps.lp"; "audit/tally.lp"; "audit/measure.lp").
given(next(speak(eve)); after(unintegrated)).

expect_no_answer_set.
