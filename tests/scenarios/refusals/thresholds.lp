option(north). expert(ann, tech). requirement(fit, tech).
threshold(fit, latency, at_most(20)). threshold(fit, colour, equals(red)). threshold(fit, uptime, above(99)).
attribute(probe, north, latency, low).

expect_refusal("the test must be at_most(N) or at_least(N)").
expect_refusal("low is not an integer, and the requirement fit compares it with one").
