% An approval, new or old, clears the executor.
under_test("team_properties/approved_code.lp").
given(signalled(says("APPROVE")); state(approved, yes); next(speak(executor))).

expect(state_becomes(approved, yes)).
expect_not(violation(_any)).
