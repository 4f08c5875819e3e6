% With no leader every option is told of. A bar comes with its facts, who supplied them, and the scenario's rule.
under_test("queries/why_options.lp").
given((option((a; b; c)); why_asked(chosen("_")))).
given((author(ann, (soak; snow; crack; guess)); first_said((soak; snow; crack; guess), 2))).
given((answer_failed(a, fast, soak, latency, 34, at_most(20)); answer_rests(a, bar(fails(fast))))).
given(why_rests(a, bar(fails(fast)), soak)).
given((answer_why(b, 1, vetoed(slide)); why_rests(b, rule(slide), snow); why_rule(b, rule(slide), "It may slide."))).
given((why_rests(b, rule(lifted), crack); why_rests(c, bar(unknown(safe)), guess))).
given((answer_rests(c, bar(unknown(safe))); barred(panel, c, unknown(safe)))).

expect(why_told(_any, (supplied(ann, soak, 2); fact(ann, snow, 2); rule("It may slide.")))).
expect_not(why_told(_any, fact(ann, (soak; crack; guess), 2))).
