% Asked what speaks against north, Ann opens with the facts from which the scenario's rules find something.
option(north; south).  expert(ann, tech).
evidence((a; b; c), north, tech, 3).  reports(bore, soil, peat).  reports(map, zone, low).
briefed(ann, (a; b; c; bore; map)).
scores(V, piles, north, tech, -1) :- believes(V, soil, peat).
endangers(V, flood, north, tech, 1) :- believes(V, zone, low).

expect_at(4, move(ann, claim(bore))).
