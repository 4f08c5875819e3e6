% A lawful run of one turn that ends at a fault. The scenarios that include it say what happens in the turn.
under_test("audit/runs.lp").
given(moment(0..1); assumed(0..1); lawful(0); faulty(1)).
