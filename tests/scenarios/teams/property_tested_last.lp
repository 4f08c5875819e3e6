% A conclusion after the coder's turn, with a failure in the air.
under_test("team_properties/tested_last.lp").
given(next(conclude); last_speaker(coder); signalled(says("FAILED"))).

expect(violation(untested; failing)).
