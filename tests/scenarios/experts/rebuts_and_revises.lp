% A measurement rebuts an opinion, and its author takes the measurement in its place.
option(north; south). expert(ann, tech). expert(bob, tech).
evidence(looks_firm, north, tech, 3). source(looks_firm, opinion).    briefed(ann, looks_firm).
evidence(borehole, north, tech, -2).  source(borehole, measurement).  briefed(bob, borehole).
conflicts(looks_firm, borehole).

expect_at(2, move(bob, rebut(borehole, looks_firm))).
expect(logged(_any, ann, (revise(looks_firm, borehole); reconsider(north, south)))).
expect(chosen(south)).
