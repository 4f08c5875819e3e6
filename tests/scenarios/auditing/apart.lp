% The second policy's variable is known outside it under a new name.
under_test("audit/apart.lp").
given(policy_state__(n, 0..1); state_starts__(n, 0); state_becomes__(n, 1); state((n; new(n)), 0); state(m, 5)).

expect(policy_state(new(n), 0..1); state_starts(new(n), 0); state_becomes(new(n), 1); state__(n, 0)).
expect_not(state__(m, _any)).
