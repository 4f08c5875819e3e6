% A variable starts with its first value.
under_test("audit/start.lp"; "audit/inputs.lp").
given(state_starts(round, 0); after(state(round, 1))).

expect_no_answer_set.
