% Ann takes bob to be cautious, and does not know that cy is.
option(north; south). expert((ann; bob; cy), tech).
evidence(rock, north, tech, 9). risk(flood, north, tech, 3). briefed((ann; bob; cy), (rock; flood)).
thinks_tolerance(ann, bob, 2). tolerance(cy, 2).

expect_at(1, move(ann, (predict(bob, favours(south)); predict(cy, favours(north))))).
expect(stance(bob, north); barred(cy, north, too_risky(flood)); dissent(cy, south); chosen(north)).
