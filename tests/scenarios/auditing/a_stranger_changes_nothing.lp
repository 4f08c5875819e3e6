% The floor cannot go to someone who is not on the panel, so all stays as it was.
under_test("audit/steps.lp"; "audit/issue_steps.lp"; "audit/tally.lp"; "audit/measure.lp").
given(next(speak(eve)); before(unintegrated); after(unintegrated)).

expect(stuck; idle).
