% The pick is an action, and nothing is that was not on offer.
under_test("teams/picks.lp"; "teams/any_pick.lp").
given(next_among(speak(ann))).

expect(policy_pick(speak(ann)); next(speak(ann))).
expect_not(next(conclude)).  % intended
