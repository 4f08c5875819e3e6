% The cart is held, so the best plan for the same offers has it, though the van has more points.
under_test(library; "queries/challenge.lp"; "queries/doubts_*.lp").
given(seek(best_plan; same_offers); held(1, cart, full); held_plan(1, 1)).
option(van; cart).  expert(ann, ops).  evidence(fast, van, ops, 3).  budget(9).  cost((van; cart), 5).
reports(lab, roof, weak).  reports(advert, roof, firm).  vetoes(V, leak, van) :- believes(V, roof, weak).
mitigation(tarp, leak).  cost(tarp, 1).  said(fast; lab; advert; tarp).
briefed(ann, E) :- said(E).  routed(1, speak(ann)).  logged(1, ann, claim(E)) :- said(E).

expect(pick(cart, full)).
