% With no scenario, an expert is spent after one, two or more turns, and the last may be too early.
under_test("audit/notes.lp").
given(counted(2); spoke(ann); spent(ann); unintegrated).

expect_some(noted(allowed(1; 2)); uncounted; noted(sat(review))).
expect(noted(turns(ann, 1))).
