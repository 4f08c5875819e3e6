% To escalate is to end.
under_test("team_properties/can_end.lp").
given(next(escalate)).

expect(must_stay_possible).
