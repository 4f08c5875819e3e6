% An unread sentence may clear the truck, which is over the budget and would tie.
under_test(library; "queries/challenge.lp"; "queries/doubts_*.lp").
given(seek(upset; best_plan); held(1, van, full); held_plan(1, 1); turns_out(unread(truck), clears); turns_out(unread(van), neither)).
option(van; truck).  expert(ann, ops).  budget(5).  cost(van, 5).  cost(truck, 9).  unread_sentence(line_1).
evidence(fast, (van; truck), ops, 3).  said(fast).
briefed(ann, E) :- said(E).  routed(1, speak(ann)).  logged(1, ann, claim(E)) :- said(E).

expect(pick(truck, full); matches(1)).
expect_not(beats(1)).
