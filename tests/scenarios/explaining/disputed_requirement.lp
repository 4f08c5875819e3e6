% An option that waits on a disputed claim is told with that dispute's sides, and with no other's.
under_test("queries/why_options.lp").
given((option((a; b)); why_asked(chosen(a)); answer_state((a; b), unproven))).
given((answer_subject(dispute(c1), c1); relevant(c1, whether(a, safe)))).
given((answer_subject(dispute(c2), c2); relevant(c2, whether(b, safe)))).
given((answer_settle(dispute(c1), 1, side(c1)); answer_settle(dispute(c1), #sup, undecided))).
given(answer_settle(dispute(c2), 1, side(c2))).

expect(why_quoted(_any, answer_settle(dispute(c1), 1, side(c1)))).
expect_not(why_quoted(_any, (answer_settle(dispute(c2), _any, _any); answer_settle(_any, #sup, _any)))).
