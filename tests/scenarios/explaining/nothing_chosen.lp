% Asked why nothing is chosen, the answer is about the leader, and what is open.
under_test("queries/why_options.lp").
given((option((a; b; c)); leading(a); split_budget; open(dispute(survey), legal))).
given((answer_state(a, leading); answer_state((b; c), behind); why_asked(chosen(("_"; c))))).

expect(why_told(_any, (leading(a); open(dispute(survey)); unfunded(c)))).
expect_not((why_option(b); why_told(_any, (level(a); behind(c))))).
