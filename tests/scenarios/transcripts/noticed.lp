% The turn that each finding points to.
under_test("queries/review.lp").
given((turn_of(ann, 1..9); first_said(c, 2); first_said(d, 5); put_to(bob, q, 3))).
given(finding((loop(4, 8); contradiction(c, d); unanswered_question(bob, q); silent(cy)), note)).

expect(noticed(4, loop(4, 8), note)).
expect(noticed(5, contradiction(c, d), note)).
expect(noticed(3, unanswered_question(bob, q), note)).
expect(noticed(9, silent(cy), note)).
expect_not(noticed(2, _any, _any)).
