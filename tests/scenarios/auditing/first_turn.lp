% A first turn adds something and uses an allowance. This one leaves work, a prediction and an issue.
under_test("audit/steps.lp"; "audit/issue_steps.lp"; "audit/tally.lp"; "audit/measure.lp").
given(next(speak(ann)); heeded).
given(before(expert((ann; bob), tech); enabled(critic))).
given(after(expert((ann; bob), tech); enabled(critic))).
given(after(spoke(ann); had_floor(ann); unreviewed; unintegrated; expected(bob); open(why, tech))).

expect(adds; talks; uses_turn; notes(turns(ann, 1))).
expect_some(news; claims).
expect_not(passes; idle).
