% The cart is asked about by itself, and a check may find its axle bent.
under_test(library; "queries/challenge.lp"; "queries/doubts_*.lp").
given(by_itself(cart); turns_out(unseen(axle), is(bent))).
option(van; cart).  expert(ann, ops).  has_capability(ann, check(axle)).  happens(1, change(axle, bent, yard)).
scores(V, axle, cart, ops, -1) :- believes(V, axle, bent).

expect(pick(cart, full); counts(panel, axle, cart, ops, -1)).
