% An action that cannot be taken takes nothing away.
under_test("audit/steps.lp"; "audit/issue_steps.lp"; "audit/tally.lp"; "audit/measure.lp").
given(next(speak(eve)); before(unintegrated)).

expect_no_answer_set.
