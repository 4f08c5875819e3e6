% An input that a turn sets starts false, unless the start is declared. Any other may hold already.
under_test("audit/inputs.lp").
given(next(start); policy_input(signed; funded; mode; weather)).
given(input_change(any, may_set, (signed; funded)); input_change(start, sets, funded)).
given(input_change(any, keeps, mode)).

expect(must(funded); may(mode; weather)).
expect_not(may(signed); must(mode; weather)).
