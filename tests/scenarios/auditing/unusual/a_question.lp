% A question to a peer is usual, though no turn is bound to ask one.
under_test("audit/steps.lp"; "audit/issue_steps.lp"; "audit/unusual.lp").
given(next(speak(ann)); noted(sat(integrate))).
given(before(expert((ann; bob), tech))).
given(after(expert((ann; bob), tech); spoke(ann); had_floor(ann); open(why, tech); addressee(why, bob))).

expect(question(why); by_choice).
expect_not(unusual(_any)).
