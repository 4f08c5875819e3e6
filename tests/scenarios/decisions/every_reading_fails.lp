% The two readings conflict, but both are past the limit, so settling them could change nothing.
option(north; south). expert(ann, tech). expert(bob, tech).
requirement(fast, tech). threshold(fast, latency, at_most(20)).
evidence(big, north, tech, 5). evidence(near, south, tech, 1). attribute(sunday, south, latency, 10).
attribute(monday, north, latency, 25). briefed(ann, (monday; big; near; sunday)).
attribute(friday, north, latency, 35). briefed(bob, friday).

expect(contested(monday; friday); chosen(south)).
expect_outcome(concluded).
