% In the first edition the risk of an option that trails is queried, and accepted.
option(north; south). expert(ann, tech).
evidence(rock, north, tech, 9). risk(frost, south, tech, 1). briefed(ann, (rock; frost)).
setting(edition(1)).

expect(logged(_any, critic, flag(unaddressed_risk(frost, south), query)); logged(_any, ann, accept(frost))).
expect_not(logged(_any, critic, flag(unaddressed_risk(frost, south), note))).
