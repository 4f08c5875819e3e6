% The Integrator's turn ends the round, and leaves the Critic's work to the Critic.
under_test("audit/steps.lp").
given(next(integrate)).
given(before(expert(ann, tech); spoke(ann); unreviewed)).
given(after(expert(ann, tech); spoke(ann); unreviewed)).
given(before(had_floor(ann); unintegrated)).

expect(must(unreviewed)).
expect_not(must(had_floor(ann); unintegrated)).
