% A second stall is counted, and a third is one too many.
under_test("team_properties/gives_up.lp").
given(signalled(says("STALLED")); state(stalled, 1..2); next(speak(coder))).

expect(state_becomes(stalled, 2); violation(coder)).
expect_not(state_becomes(stalled, 3)).
