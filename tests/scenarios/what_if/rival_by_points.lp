% South trails by 2 to 5, so it needs 4 more points. Losing a claim would do, and is not the kind of change asked for.
under_test(library; "queries/challenge.lp"; "queries/firmness.lp"; "queries/rivals.lp").
given(adopted(north, full); championed(south)).
given(lever(points)).
option(north; south). expert(ann, (tech; price)).
evidence(rock, north, tech, 4). evidence(road, north, tech, 1). evidence(cheap, south, price, 2).
briefed(ann, (rock; road; cheap)).
routed(1, speak(ann)). logged(1, ann, claim(rock; road; cheap)).

expect(step(4)).
expect_not(step(1; 2); lost(_any)).
