% A panel may start with its settings, its variables at their first values, and the inputs that the scenario gives.
under_test("audit/start.lp"; "audit/inputs.lp").
given(next(start); policy_input(signed); input_change(speak, sets, signed); starts_with(signed); state_starts(round, 0)).
given(after(expert(ann, tech); enabled(tom); signed; state(round, 0))).

expect(must(signed)).
