% Bob accepts only measurements of the ground and the soil, and one of the two reports is an opinion.
option(north). expert(ann, tech). expert(bob, tech). accepts_evidence(bob, (ground; soil), measurement).
reports(hunch, ground, firm). source(hunch, opinion). reports(core, soil, clay). source(core, measurement).
evidence(near, north, tech, 1). briefed(ann, (hunch; core; near)).

expect(believes((ann; panel), ground, firm); believes(bob, soil, clay)).
expect_not(believes(bob, ground, firm)).
