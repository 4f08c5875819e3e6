% A contradiction ends when either side gives up the fact, and is for the author whose word on it fell.
under_test("critic/contradiction.lp").
given(tabled(a; b; c; d; e; f; g; h); accepted(a; b; g)).
given(disagrees(a, b, seats); line_fallen(b, seats); line_fallen((a; g), doors); line_fallen(g, seats)).
given(author(ann, a); author(bob, b); author(cy, g); author(di, d)).
given(disagrees(c, d, seats); amended(c, seats); line_fallen(d, seats); disagrees(e, f, seats); amended(f, seats)).
given(at_odds(g, h)).

expect(finding(contradiction(a, b; g, h), query); addressed(contradiction(a, b), bob)).
expect_not(finding(contradiction((c; e), _any), _any); addressed(_any, (ann; cy; di))).
