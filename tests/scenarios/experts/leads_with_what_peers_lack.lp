% Theory of mind orders the evidence, and withholds none of it.
option(north). expert(ann, tech). expert(bob, market).
evidence((rock; road), north, tech, 5).  briefed((ann; bob), (rock; road)).
evidence(spring, north, tech, 1).        briefed(ann, spring).

expect_at(1, move(ann, claim(spring))).
expect(total(panel, north, 11)).
