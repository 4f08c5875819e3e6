% A step in a weight is not tried where the points would be too many to count.
under_test(library; "queries/challenge.lp"; "queries/firmness.lp"; "queries/rivals.lp").
given(adopted(north, full); championed(south)).
given(lever(weight)).
option(north; south). expert(ann, (tech; price)).
evidence(rock, north, tech, 400000). evidence(road, north, tech, 1). evidence(cheap, south, price, 2).
briefed(ann, (rock; road; cheap)).
routed(1, speak(ann)). logged(1, ann, claim(rock; road; cheap)).

expect(tilted(tech, -1); step(1)).
