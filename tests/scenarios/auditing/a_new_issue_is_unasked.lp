% While no issue has ever closed, nobody has been asked about one that opens.
under_test("audit/steps.lp"; "audit/issue_steps.lp"; "audit/tally.lp"; "audit/measure.lp").
given(next(integrate)).
given(before(expert(ann, tech); spoke(ann))).
given(after(expert(ann, tech); spoke(ann); open(how, tech); asked(ann, how))).

expect_no_answer_set.
