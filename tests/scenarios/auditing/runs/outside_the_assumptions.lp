% A run may not pass through a situation that the audit does not range over.
under_test("audit/runs.lp").
given(moment(0); faulty(0)).

expect_no_answer_set.
