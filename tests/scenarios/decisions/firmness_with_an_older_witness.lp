% Without Ola's word Pim gives his own, which is older and bars the only option, tarp or no tarp.
under_test(library; "queries/challenge.lp"; "queries/firmness.lp").  given(adopted(punt, full)).
option(punt).  expert(ola, safety).  expert(pim, money).
happens(1, enter(ola, dock)).  happens(2, enter(pim, dock)).  happens(3, change(hull, rotten, dock)).
happens(4, leave(pim)).  happens(5, change(hull, mended, dock)).
rules_out(V, punt) :- believes(V, hull, rotten).
vetoes(panel, rain, punt).
mitigation((tarp; awning), rain).  briefed(ola, (tarp; awning)).
routed(1, speak(ola)).  logged(1, ola, (testify(hull, mended); mitigate((tarp; awning), rain))).

expect(lost(testimony(ola, hull, mended, by_sight, 5)); no_plan).
