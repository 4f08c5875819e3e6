% Turn 2 names no speaker and is supposed to be Bob's. It cannot be Cy's as well. A moment has only the calls so far.
under_test("monitor/readings.lp").
given((speaker(1, ann); speaker(2, assistant); left_open(speaker(2, cy)); supposed((speaker(2, bob); failed(2))))).
given((made_in(1, 1); made_in(2, 2); calls_by(1, 1); calls_by(2, 2); of_call(2, call_arg(2, "sum", 9)))).

expect((so_far(1, call_by(1, ann)); so_far(2, (call_by(2, bob); call_failed(2))); a_value(2, 9))).
expect_not((takes(2, (assistant; cy)); so_far(1, call_failed(2)); a_value(1, 9))).
