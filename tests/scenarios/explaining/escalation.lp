% An escalation tells each open issue, and a figure that two of them share once.
under_test("queries/why_routes.lp").
given((why_asked(next(escalate)); why_route(9, escalate, "Why."); why_seen(reason(unsettled(first))))).
given(open((first; second), cost)).
given((answer_settle((first; second), (test, 2), then(test, a)); answer_settle(second, #sup, undecided))).

expect(why_told(_any, (escalated(9, "Why."); also(second)))).
expect(why_quoted(_any, (answer_settle(first, _any, then(test, a)); answer_settle(second, #sup, undecided)))).
expect_not((why_told(_any, also(first)); why_quoted(_any, answer_settle(second, _any, then(test, a))))).
