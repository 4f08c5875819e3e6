% What is declared of one action overrules what is declared of all. Equals that clash allow either.
under_test("audit/inputs.lp").
given(next(speak(ann)); policy_input(last; seen; torn)).
given(input_change(speak, clears, last); input_change(speak(ann), sets, last)).
given(input_change(any, sets, seen); input_change(speak, may_set, seen)).
given(input_change(speak, (sets; clears), torn)).

expect(must(last); may(seen; torn); clash(speak, torn)).
expect_not(must(seen; torn); clash(_any, last)).
