% The remedy is bought for one of the two that it would serve.
option(o(1..26)).  expert(ann, use).  split_budget.  budget(3).  cost(o(1..26), 2).
evidence(e(N), o(N), use, N) :- N = 1..26.  risk(damp, o(25; 26), use, 4).  mitigation(dryer, damp).  cost(dryer, 1).
said(e(1..26); damp; dryer).
briefed(ann, E) :- said(E).  routed(1, speak(ann)).  logged(1, ann, claim(E)) :- said(E).
routed(2, conclude).

expect(funded(o(26), full, 3)).
