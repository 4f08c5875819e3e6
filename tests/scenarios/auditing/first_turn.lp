% A first turn adds something and uses an allowance. This one leaves work, a prediction and an issue.
under_test("audit/steps.lp"; "audit/measure.lp").
given(next(speak(ann))).
given(before(expert((ann; bob), tech); enabled(critic))).
given(after(expert((ann; bob), tech); enabled(critic))).
given(after(spoke(ann); had_floor(ann); unreviewed; unintegrated; expected(bob); open(why, tech); asked(ann, why))).
given(part(spoke(ann), heard)).

expect(adds; uses_turn; gains(heard)).
expect_some(news; claims).
expect_not(passes; idle).
