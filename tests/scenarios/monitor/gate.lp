% Call 2 is proposed. It brings one new breach, has a part in one old breach, and has none in another.
under_test("monitor/gate.lp").
given((proposed(2); judged(2); ends(2); of_call(2, call_of(2, "pay")); at(2, signalled(tool("pay"))))).
given((found(2, new); found((1; 2), (old; again)); uses(2, again))).
given((needs(2, (call_result(1); call_arg(2))); cannot_compute(2, line(3)); stuck(1, several_values(n)))).

expect((objection((new; again)); uses(2, (call_of(2, "pay"); signalled(tool("pay")))); needs_proofs)).
expect(cannot_judge((call_result(1); call_arg(2); line(3); several_values(n)))).
expect_not(objection(old)).
