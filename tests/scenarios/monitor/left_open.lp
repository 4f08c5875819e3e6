% What the record leaves open may be supposed, and nothing else.
under_test("monitor/readings.lp").
given(left_open(failed(1))).

expect_some(of_call(1, call_failed(1))).
expect_not(of_call(2, call_failed(2))).
