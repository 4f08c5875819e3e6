% A candidate is ruled out by a sign that goes against it, and not by one that bears it out or that nobody looked for.
under_test("briefs/profile.lp").
given(foretells(book, measles, fever, present; lore, eczema, fever, absent; notes, scabies, burrows, present)).
given(believes(panel, sign_of(O, Sign), Is)) :- given(foretells(_, O, Sign, Is)).
given(believes(panel, fever, absent)).

expect(reports(book, sign_of(measles, fever), present)).
expect(rules_out(panel, measles)).
expect_not(rules_out(panel, (eczema; scabies))).
