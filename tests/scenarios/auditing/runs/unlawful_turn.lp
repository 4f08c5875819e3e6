% A run may not take a turn that the model of progress forbids.
under_test("audit/runs.lp").
given(moment(0..1); assumed(0..1); faulty(1); action(0, integrate)).

expect_no_answer_set.
