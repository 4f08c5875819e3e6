% A helper that nothing reads is a slip if its name promises an effect.
under_test(library; "checks/slips_*.lp").
option(van). expert(ann, safety).

given(unread_predicate(1, "finding/2"; 2, "barred/3"; 3, "expect_never/1"; 4, "mine/1")).
given(derived_by_moot("finding/2"; "barred/3")). given(named_as_expectation("expect_never/1")).

expect(slip(1, _any, own_rule); slip(2, _any, shadowed); slip(3, _any, unknown_expectation)).
expect_not(slip(1, _any, shadowed); slip(4, _any, _any)).
