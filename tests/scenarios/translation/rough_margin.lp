% The point that an option may deserve goes to a plan that has it, and to no other.
under_test("library/doubts/margin.lp").
option(barge; lorry).
given(turns_out(margin, to(lorry))).
given(gains(own, lorry, 1; 1, barge, 1)).

expect(merit(own, margin, 1)).
expect_not(merit(1, margin, 1)).
