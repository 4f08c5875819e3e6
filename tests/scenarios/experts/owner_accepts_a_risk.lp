% A risk is for the owner of its area to accept, or for anyone if there is none. It still costs its points.
option(north). expert(ann, tech). expert(bob, law).
evidence(rock, north, tech, 9). risk(lawsuit, north, law, 2). risk(frost, north, weather, 1).  % intended
briefed(ann, (rock; lawsuit; frost)).

expect(logged(_any, bob, accept(lawsuit)); risk_status((lawsuit; frost), north, accepted)).
expect_not(logged(_any, ann, accept(lawsuit))).
expect(chosen(north); total(panel, north, 6)).
