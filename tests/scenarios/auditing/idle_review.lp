% A review that finds nothing clears its own flag and keeps all else.
under_test("audit/steps.lp"; "audit/measure.lp").
given(next(review)).
given(before(expert(ann, tech); spoke(ann); had_floor(ann); finished(ann); open(why, tech); asked(ann, why))).
given(after(expert(ann, tech); spoke(ann); had_floor(ann); finished(ann); open(why, tech); asked(ann, why))).
given(before(expected(ann); unintegrated; unreviewed)).
given(after(expected(ann); unintegrated)).
given(part(unreviewed, work)).

expect(loses(work)).
expect_some(idle).
expect_not(news; uses_turn).
