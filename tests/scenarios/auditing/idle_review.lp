% A review that finds nothing clears its own flag and keeps all else.
under_test("audit/steps.lp"; "audit/measure.lp").
given(next(review)).
given(before(expert(ann, tech); spoke(ann); had_floor(ann); expected(ann); open(why, tech); asked(ann, why); unintegrated)).
given(after(expert(ann, tech); spoke(ann); had_floor(ann); expected(ann); open(why, tech); asked(ann, why); unintegrated)).
given(before(unreviewed)).
given(part(unreviewed, work)).

expect(loses(work)).
expect_some(idle).
expect_not(news; uses_turn).
