% Every change to the findings, and a conclusion on raw ones.
under_test("team_properties/analysed_last.lp").
given(next(speak(searcher; analyst); conclude); state(findings, raw)).

expect(state_becomes(findings, (raw; analysed)); violation(raw_findings)).
