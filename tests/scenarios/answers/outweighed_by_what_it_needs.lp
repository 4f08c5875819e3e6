% With no budget, the wall is left out only for what its pump takes away.
under_test(library; "queries/answers_*.lp"; "queries/why_*.lp").  given(at_rest; why_asked(chosen(roof))).
option(roof; wall; pump).  expert(ann, use).  split_budget.  depends_on(wall, pump).
evidence(plan, (roof; wall), use, 2).  evidence(plan, pump, use, -3).
risk(leak, roof, use, 1).  mitigation(tar, leak).  said(plan; leak; tar).
briefed(ann, E) :- said(E).  routed(1, speak(ann)).  logged(1, ann, claim(E)) :- said(E).

expect(answer_why(wall, _any, outweighed); why_quoted(_any, remark(roof, _any, takes(tar, leak)))).
