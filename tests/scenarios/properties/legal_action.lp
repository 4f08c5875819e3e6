% Three actions that cannot be taken, and one that can.
under_test("properties/legal_action.lp").
given(expert(ann, tech); next(speak(ann; zed); review; adjourn)).

expect(violation(stranger(zed); no_critic; unknown(adjourn))).
expect_not(violation(stranger(ann); unknown(review))).
