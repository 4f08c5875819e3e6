% Refunds gets a customer who was never checked.
under_test("team_properties/verified_first.lp").
given(state(verified, no); next(speak(refunds))).

expect(violation(unverified)).
expect_not(state_becomes(verified, yes)).
