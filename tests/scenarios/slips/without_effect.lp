% Parts of a test that have no effect on its verdict.
under_test("checks/expectations.lp").
expert(ann, safety).
given(policy_alone; barren; saved_counterexample(0)).
given(checked(expect(option(van)); expect_not(p))). given(stated_as_fact(option(van))).
given(gives_nothing(1, "expect/1"); beside_refusal(2, expect)).
given(given(1..2, signal(failed))). given(numbered(1..2); played(1)).

expect(slip(_any, option(van), stated; _any, p, barren; 1, _any, idle; 2, _any, refused; _any, 2, unplayed)).
expect(slip(expert(ann, safety), _any, not_given; 0, policy, unnamed)).
expect_not(slip(_any, 1, unplayed)).
