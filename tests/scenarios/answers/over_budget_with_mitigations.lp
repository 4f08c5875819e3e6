% The van fits the budget, but not with its respray. The truck does not fit at all.
under_test(library; "queries/answers_bars.lp"; "queries/answers_options.lp").  given(at_rest).
option(van; truck).  expert(ann, ops).  budget(50).  cost(van, 45).  cost(truck, 60).
reports(rust, body, rusty).  vetoes(V, rust, van) :- believes(V, body, rusty).
mitigation(respray, rust).  cost(respray, 10).  briefed(ann, (rust; respray)).
routed(1, speak(ann)).  logged(1, ann, (claim(rust); mitigate(respray, rust))).

expect(answer_why(van, _any, mitigated_over_budget(money(55), money(50)))).
expect(answer_why(truck, _any, over_budget(money(60), money(50)))).
expect_not(answer_why(van, _any, over_budget(_any, _any))).
