% North has no known faults, but nobody has examined it, and it would win if it passed.
option(north; south). expert(ann, tech). expert(bob, law).
requirement(certified, law). threshold(certified, certificate, equals(valid)).
evidence(rock, north, tech, 3).               briefed(ann, rock).
attribute(papers, south, certificate, valid). briefed(bob, papers).

expect_at(_any, reason(issue(bob, unknown_requirement(north, certified)))).
expect_at(last, reason(unsettled(unknown_requirement(north, certified)))).
expect(barred(panel, north, unknown(certified)); leading(south)).
expect_not(chosen(_any)).
