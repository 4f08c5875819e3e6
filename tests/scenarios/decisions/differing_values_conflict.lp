% Nothing says that the two readings conflict. They do, and a contested value is never taken for met.
option(north). expert(ann, tech). expert(bob, tech). requirement(fast, tech). threshold(fast, latency, at_most(20)).
attribute(monday, north, latency, 15). briefed(ann, monday).
attribute(friday, north, latency, 35). briefed(bob, friday).

expect(contested(monday; friday); requirement_status(north, fast, unknown)).
expect_outcome(escalated).
