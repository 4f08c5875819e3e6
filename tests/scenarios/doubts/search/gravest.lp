% In the gravest outcome the load that bars the van is right, and so is the stale risk.
under_test(library; "queries/challenge.lp"; "queries/doubts_*.lp").
given(seek(gravest)).
option(van; cart).  expert(ann, ops).  evidence(fast, van, ops, 3).  evidence(cheap, cart, ops, 2).
reports(scale, load, 12).  reports(docket, load, 8).  rules_out(V, van) :- believes(V, load, 12).
risk(rot, cart, ops, 1).  rests_on(rot, hunch).  requirement(safe, ops).
evidence(hint, cart, ops, 0).  evidence(denial, cart, ops, 0).  conflicts(hint, denial).
said(fast; cheap; scale; docket; rot; hint; denial).
briefed(ann, E) :- said(E).  routed(1, speak(ann)).  logged(1, ann, claim(E)) :- said(E).
routed(2, review).  logged(2, critic, flag(unsupported(rot, hunch), blocking)).

expect(turns_out((claim(scale; denial); warning(rot)), stands); turns_out(fit(van), unmet); no_plan).
