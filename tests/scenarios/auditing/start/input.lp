% An input that a turn sets does not hold before any turn.
under_test("audit/start.lp"; "audit/inputs.lp").
given(next(start); policy_input(signed); input_change(speak, sets, signed); after(signed)).

expect_no_answer_set.
