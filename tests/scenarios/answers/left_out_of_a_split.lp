% Each option that gets no share is told the cause.
under_test(library; "queries/answers_*.lp").  given(at_rest; settled_anyway).
option(roof; wall; pump; pipe; shed; gate; moat; hall).  expert(ann, use).  split_budget.  budget(10).  must_fund(roof).
cost((roof; pump), 3).  cost((wall; pipe), 4).  cost((shed; gate), 1).  cost(moat, 20).  cost(hall, 12).
tier(hall, half, 7, 50).  depends_on(wall, pump; pump, pipe; shed, pipe; gate, moat).
evidence(plan, (wall; shed; gate), use, 1).  evidence(plan, hall, use, 9).
risk(damp, hall, use, 0).  mitigation(dryer, damp).  evidence(dryer, hall, use, -1).  said(plan; damp; dryer).
briefed(ann, E) :- said(E).  routed(1, speak(ann)).  logged(1, ann, claim(E)) :- said(E).

expect(answer_why(wall, _any, no_room(money(11), money(7), money(10)); gate, _any, needs(moat))).
expect(answer_why(shed, _any, crowded_out_together(money(5), money(10)))).
expect(answer_why(hall, _any, (planned_in_part(half, hundredths(450), 9); unbought(dryer)))).
