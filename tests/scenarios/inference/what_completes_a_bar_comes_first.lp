% Ann holds two facts that bar north only together, and says both before her scores. Bob's one fact then bars south.
option(north; south; east).  expert(ann, tech).  expert(bob, law).
evidence((a; b), east, tech, 9).  reports(bore, soil, peat).  reports(plan, floors, 9).  briefed(ann, (a; b; bore; plan)).
evidence((c; d), east, law, 9).   reports(map, zone, low).    briefed(bob, (c; d; map)).
rules_out(V, north) :- believes(V, soil, peat), believes(V, floors, 9).
rules_out(V, south) :- believes(V, zone, low), believes(V, floors, 9).

expect_at(1, move(ann, (claim(bore; plan); infer(rules_out(north))))).
expect_at(2, move(bob, (claim(map); infer(rules_out(south))))).
