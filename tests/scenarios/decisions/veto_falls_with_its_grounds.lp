% A fresh count beats the register, so the exclusion is lifted.
option(north; south). expert(ann, law). expert(bob, tech).
reports(register, newts, present). source(register, opinion).   briefed(ann, register).
reports(count, newts, absent).     source(count, measurement).  briefed(bob, count).
evidence(rock, north, tech, 9). briefed(bob, rock).
vetoes(V, habitat, north) :- believes(V, newts, present).

expect_at(2, rules_out(panel, north)).
expect(chosen(north)).
