% An edit takes the approval away, and the executor needs one.
under_test("team_properties/approved_code.lp").
given(state(approved, no); next(speak(debugger; executor))).

expect(state_becomes(approved, no); violation(unapproved)).
