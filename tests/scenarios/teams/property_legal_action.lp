% Two actions that a team cannot take, and two that it can.
under_test("team_properties/legal_action.lp").
given(policy_team(ann); next(speak(ann; zed); review; conclude)).

expect(violation(stranger(zed); unknown(review))).
expect_not(violation(stranger(ann); unknown(conclude))).
