% A first turn can do just what it must, and use up its allowance.
under_test("audit/steps.lp"; "audit/issue_steps.lp"; "audit/unusual.lp").
given(next(speak(ann))).
given(before(expert((ann; bob), tech))).
given(after(expert((ann; bob), tech); spoke(ann); had_floor(ann); unintegrated; spent(ann))).

expect_some(quiet).
expect_not(unusual(_any)).
