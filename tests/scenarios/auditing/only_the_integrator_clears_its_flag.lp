% A review cannot take in the news for the Integrator.
under_test("audit/steps.lp").
given(next(review)).
given(before(unintegrated)).

expect_no_answer_set.
