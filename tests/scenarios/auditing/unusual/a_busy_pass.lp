% A pass that brings news and an issue for the speaker is unusual in four ways.
under_test("audit/steps.lp"; "audit/issue_steps.lp"; "audit/unusual.lp").
given(next(speak(ann)); noted(sat(integrate))).
given(before(expert((ann; bob), tech); spoke(ann))).
given(after(expert((ann; bob), tech); spoke(ann); had_floor(ann); finished(ann); unintegrated)).
given(after(open(why, tech); addressee(why, ann))).

expect(unusual(news_in_a_pass; more_in_a_pass; early_gap; asks_itself)).
