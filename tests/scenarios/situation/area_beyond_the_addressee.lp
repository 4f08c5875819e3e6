% An issue that concerns no area of its addressee lies in the addressee's own, and in no other.
under_test("situation/issues.lp").
given(expert(ann); expert(ann, tax); gap(doubt); addressed(doubt, ann); concerns(doubt, law)).

expect(open(doubt, tax)).
expect_not(open(doubt, law)).
