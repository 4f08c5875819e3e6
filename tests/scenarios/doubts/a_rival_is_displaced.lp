% The praise is the better source and the older. If the risk stands it falls, and the van still wins.
option(van; cart).  expert(ann, ops).  evidence(fast, van, ops, 9).
risk(rust, van, ops, 3).  dated(rust, 2025).  mitigation(paint, rust).
evidence(shiny, van, ops, 1).  source(shiny, opinion).  dated(shiny, 2020).  conflicts(shiny, rust).
attribute(lab, van, body, holed).  evidence(lab, cart, ops, 0).  dated(lab, 2025).
attribute(advert, van, body, whole).  source(advert, opinion).  dated(advert, 2020).
vetoes(V, holes, van) :- believes(V, (van, body), holed).  mitigation(patch, holes).
said(fast; rust; paint; shiny; lab; advert; patch).
briefed(ann, E) :- said(E).  routed(1, speak(ann)).  logged(1, ann, claim(E)) :- said(E).
routed(2, conclude).

expect(chosen(van); total(panel, van, 9); bought(paint; patch)).
expect_not(believes(panel, (van, body), whole)).
