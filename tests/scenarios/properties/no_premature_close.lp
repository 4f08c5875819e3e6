% Concluding while an issue is open.
under_test("properties/no_premature_close.lp").
given(next(conclude); open(why, tech)).

expect(violation(open(why))).
