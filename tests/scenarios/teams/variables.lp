% One variable is set, one is left alone, one gets two values and one a value that it cannot take.
under_test("teams/state.lp").
given(policy_state((set; kept; torn; spilt), 0..2); state((set; kept; torn; spilt), 0)).
given(state_becomes(set, 1; torn, 1..2; spilt, 3)).

expect(after(state(set, 1; kept, 0)); violation(several_values(torn); undeclared_value(spilt, 3))).
expect_not(after(state(set, 0; spilt, 3)); violation(several_values(set))).
