% South trails by 2 to 5. It wins if tech weighs 0, which is a smaller step than price at 3.
under_test(library; "queries/challenge.lp"; "queries/firmness.lp"; "queries/rivals.lp").
given(adopted(north, full); championed(south)).
given(lever(weight)).
option(north; south). expert(ann, (tech; price)).
evidence(rock, north, tech, 4). evidence(road, north, tech, 1). evidence(cheap, south, price, 2).
briefed(ann, (rock; road; cheap)).
routed(1, speak(ann)). logged(1, ann, claim(rock; road; cheap)).

expect(tilted(tech, -1); step(1)).
expect_not(step(2); lost(_any)).
