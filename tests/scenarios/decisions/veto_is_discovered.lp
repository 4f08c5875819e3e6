option(north; south). expert(ann, tech). expert(bob, law).
evidence(rock, north, tech, 9).     briefed(ann, rock).
reports(register, newts, present).  briefed(bob, register).
vetoes(V, habitat, north) :- believes(V, newts, present).

expect_not_at(2, rules_out(panel, north)).
expect(barred(panel, north, ruled_out); chosen(south)).
