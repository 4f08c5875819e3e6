% In the first edition an issue lies in its addressee's first area, whatever it concerns.
under_test("situation/issues.lp").
given(first_edition; expert(ann); expert(ann, (art; law)); gap(doubt); addressed(doubt, ann); concerns(doubt, law)).

expect(open(doubt, art)).
expect_not(open(doubt, law)).
