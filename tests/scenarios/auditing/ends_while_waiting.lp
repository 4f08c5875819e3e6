% What must not wait for ever must not be left waiting at the end either.
under_test("audit/ending.lp").
given(waiting; next(escalate)).

expect(violation(left_waiting)).
