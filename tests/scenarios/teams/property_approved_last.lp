% A conclusion with no approval.
under_test("team_properties/approved_last.lp").
given(next(conclude)).

expect(violation(unapproved)).
