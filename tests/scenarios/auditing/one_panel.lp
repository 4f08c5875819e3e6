% With a real panel, only its owners are addressed.
under_test("audit/situations.lp").
given(seat(ann, tech); seat(bob, law); candidate(area, tech); candidate(issue, why)).

expect(expert(ann, tech); expert(bob, law)).
expect_some(addressee(why, ann)).
expect_not(addressee(why, bob); expert(ann, law)).
