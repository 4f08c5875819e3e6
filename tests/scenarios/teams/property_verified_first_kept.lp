% A check, new or old, opens the way to refunds.
under_test("team_properties/verified_first.lp").
given(signalled(tool("verify")); state(verified, yes); next(speak(refunds))).

expect(state_becomes(verified, yes)).
expect_not(violation(_any)).
