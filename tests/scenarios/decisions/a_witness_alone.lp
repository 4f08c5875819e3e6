% An agent alone goes by what it saw, too.
under_test(library; "queries/alone.lp"). given(alone(ann); at_rest; concluded).
option(pond; pool). expert(ann, sport). evidence(free, pond, sport, 2). briefed(ann, free).
happens(1, enter(ann, park)). happens(2, change(water, frozen, park)).
rules_out(V, pond) :- believes(V, water, frozen).

expect(chosen(pool)).
