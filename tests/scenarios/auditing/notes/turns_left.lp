% With two turns allowed, an expert who has spoken and is not spent has had just one.
under_test("audit/notes.lp").
given(counted(3); allowance(2); spoke(ann); enabled(critic)).

expect(noted(allowed(2); sat(review; integrate))).
expect_not(noted(turns(ann, 2))).
