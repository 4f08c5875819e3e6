% There is no situation after concluding.
under_test("audit/steps.lp").
given(next(conclude)).

expect_no_answer_set.
