% Each option that is asked about gets the one verdict of its state, and no other option gets any.
under_test("queries/why_options.lp").
given((option((a; b; c; d; e; f; g)); concluded)).
given((answer_state(a, chosen); answer_state(b, tied); answer_state(c, leading); answer_state(d, behind);
    answer_state(e, out); answer_state(f, unproven); answer_state(g, out))).
given(why_asked((chosen((a; b; f; stranger)); leading(c); tied(d); rules_out(panel, e)))).
given((answer_why(d, 3, behind(a, 2)); answer_why(d, 5, drawback(rust, 1)); answer_why(g, 1, ruled_out))).
given(answer_settle(unknown_requirement(f, safe), (test, 1), then(test, f))).
given(answer_settle(unknown_requirement(f, safe), #sup, undecided)).

expect(why_told(_any, (chosen(a); tied(b); level(c); behind(d); out(e); unproven(f)))).
expect(why_quoted(_any, (answer_why(d, 3, behind(a, 2)); answer_settle(_any, _any, then(test, f))))).
expect_not((why_option((g; stranger)); why_told(_any, (leading(c); unfunded(d))))).
expect_not(why_quoted(_any, (answer_why(d, 5, _any); answer_settle(_any, #sup, _any)))).
