% An issue seldom opens in a review that brings no news.
under_test("audit/steps.lp"; "audit/issue_steps.lp"; "audit/unusual.lp").
given(next(review); before(enabled(critic)); after(enabled(critic); open(why, tech))).

expect(unusual(mere_note)).
