% Each of these actions uses nothing up, and could keep bob waiting for ever.
under_test("properties/no_starvation.lp").
given(expert(ann, tech); expert(bob, law)).
given(spent(ann); had_floor(ann)).
given(next(speak(ann); review; integrate)).

expect(violation(talked_over(bob, ann); idle_review(bob); left_out(bob))).
expect_not(violation(idle_review(ann))).
