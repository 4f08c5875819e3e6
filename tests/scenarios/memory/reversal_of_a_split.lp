% A smaller budget drops what was funded before, although it is still worth having.
split_budget.  budget(5).
option(north; south).  cost((north; south), 4).
expert(ann, technical).
evidence(soil, north, technical, 3).
evidence(sun, south, technical, 2).
briefed(ann, (soil; sun)).

remembered(decision(q1), decided(decision(q1), (north; south))).
remembered(recalled(q1, E), evidence(recalled(q1, E), O, Area, S)) :- (E, O, Area, S) = (soil, north, technical, 3;
    sun, south, technical, 2).

expect(flagged(reversal(decision(q1), south))).
expect_not(flagged(reversal(decision(q1), north))).
expect(chosen(north)).
