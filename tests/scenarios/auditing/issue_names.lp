% A question goes to the expert whom it names, and an issue names no stranger.
under_test("audit/situations.lp"; "audit/issues.lp").
given(seat((ann; bob), tech); candidate(area, tech); disabled(tom; critic)).
given(candidate(issue, (question((ann; eve), why); circling(ann, eve)))).

expect_some(addressee(question(ann, why), ann)).
expect_not(addressee(_any, bob); open((question(eve, why); circling(ann, eve)), _any); enabled(_any)).
