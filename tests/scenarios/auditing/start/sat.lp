% No officer has sat at the start.
under_test("audit/start.lp"; "audit/inputs.lp").
given(noted(sat(review))).

expect_no_answer_set.
