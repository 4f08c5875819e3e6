% Each fits the budget with its remedy, and both do not.
option(hall; gym).  expert(ann, use).  split_budget.  budget(9).  cost((hall; gym), 4).  must_fund(hall; gym).
reports(survey, roof, weak).  vetoes(V, weak(O), O) :- believes(V, roof, weak), option(O).
mitigation(prop(O), weak(O)) :- option(O).  cost(prop(hall; gym), 1).
said(survey; prop(hall; gym)).
briefed(ann, E) :- said(E).  routed(1, speak(ann)).  logged(1, ann, claim(E)) :- said(E).
routed(2, conclude).

expect(clash(budget(9))).
expect_not(chosen(_any)).
