% The van is held with no tarp, which it needs if the lab is right.
under_test(library; "queries/challenge.lp"; "queries/doubts_*.lp").
given(seek(unlifted); held(1, van, full); held_plan(1, 1)).
option(van; cart).  expert(ann, ops).  evidence(fast, van, ops, 3).  budget(9).  cost((van; cart), 5).
reports(lab, roof, weak).  reports(advert, roof, firm).  vetoes(V, leak, van) :- believes(V, roof, weak).
mitigation(tarp, leak).  cost(tarp, 1).  said(fast; lab; advert; tarp).
briefed(ann, E) :- said(E).  routed(1, speak(ann)).  logged(1, ann, claim(E)) :- said(E).

expect(turns_out(claim(lab), stands)).
