% Seven remedies are too many to try every set. The budget buys the three that spare the most, and the veto's.
option(van; cart).  expert(ann, ops).  budget(12).  cost((van; cart), 5).  evidence(fast, van, ops, 30).
risk(fault(N), van, ops, N) :- N = 1..6.  mitigation(fix(N), fault(N)) :- N = 1..6.  cost(fix(1..6), 2).
reports(note, tax, due).  vetoes(V, untaxed, van) :- believes(V, tax, due).  mitigation(pay, untaxed).  cost(pay, 1).
said(fast; note; pay; fault(1..6); fix(1..6)).
briefed(ann, E) :- said(E).  routed(1, speak(ann)).  logged(1, ann, claim(E)) :- said(E).
routed(2, conclude).

expect(funded(van, full, 12); bought(fix(4..6); pay); total(panel, van, 24)).
