option(north; south). expert(ann, law). expert(bob, tech). budget(10). cost(north, 7). cost(south, 5).
reports(register, newts, present). briefed(ann, register).
evidence(rock, north, tech, 9). mitigation(new_pond, habitat). cost(new_pond, 4). briefed(bob, (rock; new_pond)).
vetoes(V, habitat, north) :- believes(V, newts, present).

expect(barred(panel, north, over_budget); chosen(south)).
