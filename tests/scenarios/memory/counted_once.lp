% A memory gives way to the same thing said afresh, before or after it, and to a later memory of it.
option(north; south).
expert(ann, technical).
evidence((a; b), north, technical, 3).
evidence(late, north, technical, 1).
briefed(ann, (a; b; late)).

remembered(recalled("q1", a), evidence(recalled("q1", a), north, technical, 3)).
remembered(recalled("q1", late), evidence(recalled("q1", late), north, technical, 2)).
remembered(recalled("q1", poll), (evidence(recalled("q1", poll), south, technical, 4);
    held(recalled("q1", poll), "2025"))).
remembered(recalled("q2", poll), (evidence(recalled("q2", poll), south, technical, 5);
    held(recalled("q2", poll), "2026"))).

expect_not(logged(_any, integrator, recall(recalled("q1", a)))).
expect(logged(_any, integrator, recall(recalled("q1", late)))).
expect(total(panel, north, 7)).
expect(total(panel, south, 5)).
