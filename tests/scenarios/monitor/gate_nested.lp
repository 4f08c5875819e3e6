% The proposed call has a list where a rule reads one value, so no rule uses it. An earlier call's list is no matter.
under_test("monitor/gate.lp").
given((proposed(2); judged(2); needs(2, nested("to", call_arg(1..2))))).

expect(cannot_judge(nested("to", call_arg(2)))).
expect_not(cannot_judge(nested("to", call_arg(1)))).
