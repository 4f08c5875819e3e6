% There is room for both, and South still needs a point before it earns a share.
under_test(library; "queries/challenge.lp"; "queries/firmness.lp"; "queries/rivals.lp").
given(adopted(north, full); championed(south)).
given(lever(points)).
split_budget.
option(north; south). expert(ann, (tech; price)).
evidence(rock, north, tech, 4). evidence(road, north, tech, 1). evidence(cheap, south, price, -2).
briefed(ann, (rock; road; cheap)).
routed(1, speak(ann)). logged(1, ann, claim(rock; road; cheap)).

expect(step(1; 2)).
expect_not(step(4)).
