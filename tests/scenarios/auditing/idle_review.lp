% A review that finds nothing clears its own flag and keeps all else.
under_test("audit/steps.lp"; "audit/issue_steps.lp"; "audit/tally.lp"; "audit/measure.lp").
given(next(review)).
given(before(expert(ann, tech); spoke(ann); had_floor(ann); finished(ann); open(why, tech); asked(ann, why))).
given(after(expert(ann, tech); spoke(ann); had_floor(ann); finished(ann); open(why, tech); asked(ann, why))).
given(before(enabled(critic); expected(ann); unintegrated; unreviewed)).
given(after(enabled(critic); expected(ann); unintegrated)).

expect(unlimited; notes(sat(review))).
expect_some(idle; adds).
expect_not(news; uses_turn).
