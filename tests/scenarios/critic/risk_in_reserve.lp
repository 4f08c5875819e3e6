% The risk of an option that trails is a note, which the short transcript leaves out.
under_test("critic/risk.lp").
given(risk_status(frost, south, open); eligible(panel, south); mooted(flag(unaddressed_risk(frost, south), note))).

expect(finding(unaddressed_risk(frost, south), note); muted(flag(unaddressed_risk(frost, south), note))).
expect_only(finding(_any, _any)).
