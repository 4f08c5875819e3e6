% A split is not upset by one that only adds what is worthless, but by one that is barred or dear.
under_test(library; "queries/challenge.lp"; "queries/doubts_*.lp").
given(held(1, hall, full); held_plan(1, 1); held(2, gym, full); held_plan(2, 2); held_plan(3, 3); held(3, pool, full)).
given(takes(own, (hall; shed), full); turns_out(unread(gym), bars); turns_out(price(pool), too_much)).
option(hall; shed; gym; pool).  expert(ann, use).  split_budget.  budget(5).  cost(hall, 5).  cost((shed; gym), 0).
evidence(plays, hall, use, 3).  unread_sentence(line_1).  names_option(line_1, gym).  said(plays).
briefed(ann, E) :- said(E).  routed(1, speak(ann)).  logged(1, ann, claim(E)) :- said(E).

expect(padded; broken(2; 3)).
expect_not(matches(1)).
