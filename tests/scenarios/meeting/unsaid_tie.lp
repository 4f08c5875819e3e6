% Zoe chose a, and with everything said there would be a tie.
under_test(library; "queries/alone.lp"; "queries/unsaid.lp").
given(at_rest; concluded; decided(a, full)).
option(a; b).  expert(ann, plans).  expert(bob, plans).  expert(zoe, plans).
evidence(habit, a, plans, 2).  briefed(zoe, habit).  decider(zoe).
evidence(trial, b, plans, 2).  briefed(ann, trial).

expect(went_unsaid(trial, ann)).
