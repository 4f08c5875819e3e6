% A witness keeps back the testimony that is left out, and no other.
under_test("experts/holdings.lp").
given(mind(ann, ann); can_attest(ann, (saw_ice; saw_rain)); left_out(saw_ice)).

expect(unsaid(ann, saw_rain)).
expect_not(unsaid(ann, saw_ice)).
