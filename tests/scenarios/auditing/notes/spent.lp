% With two turns allowed, an expert who is spent has had two.
under_test("audit/notes.lp").
given(counted(3); allowance(2); spoke(ann); spent(ann)).

expect(noted(turns(ann, 2))).
expect_not(noted(turns(ann, 3)); uncounted).
