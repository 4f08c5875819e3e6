% All hear the same evidence. Bob weighs the market more than the panel does, and his dissent is reported.
option(north; south). expert(ann, tech). expert(bob, market). cares(bob, market, 5).
evidence(rock, north, tech, 3).     briefed(ann, rock).
evidence(buyers, south, market, 1). briefed(bob, buyers).

expect(chosen(north); total(bob, south, 5); dissent(bob, south)).
expect_not(dissent(ann, _any)).
