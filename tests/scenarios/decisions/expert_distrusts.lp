% Bob does not take Ann's word. The claim still stands for the panel.
option(north). expert(ann, tech). expert(bob, tech). expert(cat, tech). distrusts(bob, ann).
reports(memo, ground, firm). evidence(near, north, tech, 1). briefed(ann, (memo; near)).

expect(believes((ann; cat; panel), ground, firm)).
expect_not(believes(bob, ground, firm)).
expect_outcome(concluded).
