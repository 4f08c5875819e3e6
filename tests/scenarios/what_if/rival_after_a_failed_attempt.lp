% Losing the rock alone would let South win, but that was played and did not.
under_test(library; "queries/challenge.lp"; "queries/firmness.lp"; "queries/rivals.lp").
given(adopted(north, full); championed(south)).
given(lever(claims); tried_loss(0, rock)).
option(north; south). expert(ann, (tech; price)).
evidence(rock, north, tech, 4). evidence(road, north, tech, 1). evidence(cheap, south, price, 2).
briefed(ann, (rock; road; cheap)).
routed(1, speak(ann)). logged(1, ann, claim(rock; road; cheap)).

expect(lost(rock; road)).
