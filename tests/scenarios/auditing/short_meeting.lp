% In a short meeting Bob stays finished although Ann brings news, and Ann may finish without a pass.
under_test("audit/steps.lp").
given(short_meeting; next(speak(ann)); noted(sat(integrate))).
given(before(expert((ann; bob), tech); spoke(bob); finished(bob))).
given(after(expert((ann; bob), tech); spoke(ann; bob); had_floor(ann); finished(ann; bob); unintegrated)).

expect(news; may(finished(ann; bob))).
