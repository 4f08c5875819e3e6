% Either witness would speak up in the other's place, so it takes the loss of both.
under_test(library; "queries/challenge.lp"; "queries/firmness.lp").  given(adopted(skiff, full); bought_in(0, oars)).
option(punt; skiff).  expert(ola, safety).  expert(pim, money).
happens(1, enter(ola, dock)).  happens(2, enter(pim, dock)).  happens(3, change(hull, rotten, dock)).
rules_out(V, punt) :- believes(V, hull, rotten).
evidence(roomy, punt, safety, 5).  briefed(ola, roomy).
routed(1, speak(ola)).  logged(1, ola, (claim(roomy); testify(hull, rotten))).

expect(lost(testimony((ola; pim), hull, rotten, by_sight, 3))).
