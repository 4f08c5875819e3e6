% Zoe chose a. What tells for b or against a went unsaid, and so did a sighting; what she had or heard did not.
under_test(library; "queries/alone.lp"; "queries/unsaid.lp").
given(at_rest; concluded; decided(a, full)).
option(a; b).  expert(ann, plans).  expert(bob, plans).  expert(zoe, plans).
decider(zoe).
evidence((heard; hers; kept), b, plans, 2).  evidence(flaw, a, plans, -1).  evidence(idle, a, plans, 1).
briefed(ann, (heard; hers; kept; flaw; idle)).  briefed(zoe, hers).
routed(1, speak(ann)).  logged(1, ann, claim(heard)).
scores(V, F, b, plans, 1) :- believes(V, F, open), F = (road; gate).
happens(1, enter(bob, quay)).  happens(2, change(road, open, quay)).
happens(3, enter(zoe, quay)).  happens(4, change(gate, open, quay)).

expect(went_unsaid((kept; flaw), ann); went_unsaid(word(road, open), bob)).
expect_not(went_unsaid((heard; hers; idle; word(gate, open)), _any)).
