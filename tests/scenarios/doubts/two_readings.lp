% One sentence may or may not give the cart a point, which cannot matter. The other bars the van, or praises it.
option(van; cart).  expert(ann, ops).  evidence(fast, van, ops, 9).
evidence(quaint, cart, ops, 1).  read_as(line_1, first, quaint).
reports(thin, ice, thin).  reports(thick, ice, thick).  read_as(line_2, first, thin; line_2, second, thick).
rules_out(V, van) :- believes(V, ice, thin).
said(fast; quaint; thin; thick).
briefed(ann, E) :- said(E).  routed(1, speak(ann)).  logged(1, ann, claim(E)) :- said(E).
routed(2, conclude).

expect(gap(two_readings(line_2)); phrase(reading(line_2, first))).
expect_not(gap(two_readings(line_1)); gap(dispute(_any)); finding(contradiction(_any, _any), _any)).
