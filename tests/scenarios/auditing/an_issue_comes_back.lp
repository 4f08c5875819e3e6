% Only once some issue has closed may one open that has been put to an expert already.
under_test("audit/steps.lp"; "audit/issue_steps.lp"; "audit/tally.lp"; "audit/measure.lp").
given(next(integrate)).
given(before(expert(ann, tech); spoke(ann); open(why, tech))).
given(after(expert(ann, tech); spoke(ann); open(how, tech); asked(ann, how))).

expect(adds; notes(closed_an_issue)).
