% Where attempts count, a failed call is a call too. The end may be supposed to be an escalation.
under_test("monitor/turns.lp").
given((takes(1, ann); opens(1, 1); in_turn(1, 1); ends(2); tries(1, tool("pay"), tool_failed("pay")))).
given(supposed((attempts; escalated))).

expect((at(1, carries(tool("pay"))); at(2, next(escalate)))).
expect_not(at(2, next(conclude))).
