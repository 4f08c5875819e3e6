% Without the road, West would beat North, but that is no win for South, which only the dear East depends on.
under_test(library; "queries/challenge.lp"; "queries/firmness.lp"; "queries/rivals.lp").
given(adopted(north, full); championed(south)).
given(lever(claims); plan_to_beat(0, north, full)).
split_budget. budget(3). cost((north; south; west), 2). cost(east, 9). depends_on(east, south).
option(north; south; east; west). expert(ann, tech).
evidence(rock, north, tech, 3). evidence(road, north, tech, 2). evidence(sun, west, tech, 4).
evidence(cheap, south, tech, 1).
briefed(ann, (rock; road; sun; cheap)).
routed(1, speak(ann)). logged(1, ann, claim(rock; road; sun; cheap)).

expect(pick(south, full); lost(rock; road)).
