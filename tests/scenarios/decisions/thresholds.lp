% A value is checked against every test of a requirement, bounds included.
option(edge; slow; flaky; half_known). expert(ann, tech). requirement(fit, tech).
threshold(fit, latency, at_most(20)). threshold(fit, uptime, at_least(99)).
attribute(l1, edge, latency, 20).   attribute(u1, edge, uptime, 99).
attribute(l2, slow, latency, 21).   attribute(u2, slow, uptime, 100).
attribute(l3, flaky, latency, 1).   attribute(u3, flaky, uptime, 98).
attribute(l4, half_known, latency, 1).
evidence(l1, edge, tech, 1).
briefed(ann, E) :- attribute(E, _, _, _).
routed(1, speak(ann)). logged(1, ann, claim(E)) :- attribute(E, _, _, _).
routed(2, conclude).

expect(requirement_status(edge, fit, met); requirement_status((slow; flaky), fit, failed)).
expect(requirement_status(half_known, fit, unknown); chosen(edge)).
