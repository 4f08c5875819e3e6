% North leads by 9 to 4. Losing its weightiest claim is not enough, and losing two is.
under_test(library; "queries/challenge.lp"; "queries/firmness.lp"). given(adopted(north, full)).
option(north; south). expert(ann, tech).
evidence(rock, north, tech, 4). evidence(road, north, tech, 3). evidence(rail, north, tech, 2).
evidence(view, south, tech, 4).
briefed(ann, (rock; road; rail; view)).
routed(1, speak(ann)). logged(1, ann, claim(rock; road; rail; view)).

expect(lost(rock; road); pick(south, full)).
expect_not(lost(rail; view)).
