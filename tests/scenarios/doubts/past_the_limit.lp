% The search gave up, so every doubt counts.
under_test(library).  given(search_cut).
option(van; cart).  expert(ann, ops).  budget(9).  cost(van, 5).  evidence(fast, van, ops, 9).  said(fast).
briefed(ann, E) :- said(E).  routed(1, speak(ann)).  logged(1, ann, claim(E)) :- said(E).

expect(gap(unknown_cost(cart)); gap(unsettled(doubts))).
