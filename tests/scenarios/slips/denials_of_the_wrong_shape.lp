% A finding without its name, and a turn without speak.
under_test("checks/expectations.lp").
given(routed_by_policy; briefed(ann, survey)).
given(checked(expect_not(flagged(survey); flagged(stale(survey))))).
given(checked(expect_not_at(1, next(ann; speak(ann); conclude)))).

expect(slip(expect_not(flagged(survey)), survey, no_finding; expect_not_at(1, next(ann)), ann, no_action)).
expect_not(slip(expect_not(flagged(stale(survey))), _any, _any)).
expect_not(slip(expect_not_at(1, next(speak(ann); conclude)), _any, _any)).
