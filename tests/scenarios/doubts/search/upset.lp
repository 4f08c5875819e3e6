% The van is held, and the nearest outcome that upsets it has the scale right.
under_test(library; "queries/challenge.lp"; "queries/doubts_*.lp").
given(seek(upset; nearest); held(1, van, full); held_plan(1, 1); was(claim(docket), stands; claim(scale), falls)).
option(van; cart).  expert(ann, ops).  evidence(fast, van, ops, 3).  evidence(cheap, cart, ops, 2).
reports(scale, load, 12).  reports(docket, load, 8).  rules_out(V, van) :- believes(V, load, 12).
said(fast; cheap; scale; docket).
briefed(ann, E) :- said(E).  routed(1, speak(ann)).  logged(1, ann, claim(E)) :- said(E).

expect(changed(claim(scale; docket)); broken(1)).
expect_some(pick(cart, full)).
