% Among many offers, two share a remedy that is worth its price only to both.
option(o(1..26)).  expert(ann, use).  split_budget.  budget(7).  cost(o(1..26), 2).
evidence(e(N), o(N), use, N) :- N = 1..26.  risk(damp, o(25; 26), use, 4).  mitigation(dryer, damp).  cost(dryer, 1).
said(e(1..26); damp; dryer).
briefed(ann, E) :- said(E).  routed(1, speak(ann)).  logged(1, ann, claim(E)) :- said(E).
routed(2, conclude).

expect(chosen(o(24..26)); bought(dryer)).
