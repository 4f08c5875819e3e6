% The lead is wide, but it all hangs on one mitigation.
under_test(library; "queries/challenge.lp"; "queries/firmness.lp"). given(adopted(north, full)).
option(north; south). expert(ann, tech).
evidence((rock; road), north, tech, 5). reports(register, newts, present). mitigation(new_pond, habitat).
vetoes(V, habitat, north) :- believes(V, newts, present).
briefed(ann, (rock; road; register; new_pond)).
routed(1, speak(ann)). logged(1, ann, (claim(rock; road; register); mitigate(new_pond, habitat))).

expect(lost(new_pond); pick(south, full)).
expect_not(lost(rock; road; register)).
