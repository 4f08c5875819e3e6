% Nobody has spoken at the start.
under_test("audit/start.lp"; "audit/inputs.lp").
given(after(spoke(ann))).

expect_no_answer_set.
