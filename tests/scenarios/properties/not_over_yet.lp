% Any turn but the last leaves the end still to come.
under_test("properties/terminates.lp").
given(next(review)).

expect(waiting).
