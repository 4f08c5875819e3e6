% A run whose variable leaves its range has not held.
under_test("monitor/verdict.lp").
given(stuck(2, undeclared_value(n, 2))).

expect((broken; not_held)).
