% A panel starts with nothing open.
under_test("audit/start.lp"; "audit/inputs.lp").
given(after(expert(ann, tech); open(doubt, tech))).

expect_no_answer_set.
