% The budget covers one of the two, so South has to be worth more than the plan of North alone.
under_test(library; "queries/challenge.lp"; "queries/firmness.lp"; "queries/rivals.lp").
given(adopted(north, full); championed(south)).
given(lever(points); plan_to_beat(0, north, full)).
split_budget. budget(3). cost((north; south), 2).
option(north; south). expert(ann, (tech; price)).
evidence(rock, north, tech, 4). evidence(road, north, tech, 1). evidence(cheap, south, price, 2).
briefed(ann, (rock; road; cheap)).
routed(1, speak(ann)). logged(1, ann, claim(rock; road; cheap)).

expect(step(4); pick(south, full)).
expect_not(step(1; 2)).
