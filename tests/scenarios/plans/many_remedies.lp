% Eight remedies are too many to try every set. The budget buys the three that spare the most, and the veto's.
option(van; cart).  expert(ann, ops).  budget(12).  cost((van; cart), 5).  evidence(fast, van, ops, 30).
risk(fault(N), van, ops, N) :- N = 1..7.  mitigation(fix(N), fault(N)) :- N = 1..7.  cost(fix(1..7), 2).
reports(note, tax, due).  vetoes(V, untaxed, van) :- believes(V, tax, due).  mitigation(pay, untaxed).  cost(pay, 1).
said(fast; note; pay; fault(1..7); fix(1..7)).
briefed(ann, E) :- said(E).  routed(1, speak(ann)).  logged(1, ann, claim(E)) :- said(E).
routed(2, conclude).

expect(funded(van, full, 12); bought(fix(5..7); pay); total(panel, van, 20)).
