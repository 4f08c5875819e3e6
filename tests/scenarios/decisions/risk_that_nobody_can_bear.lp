% The owner will not accept the leader's risk, and nobody can mitigate it.
option(north; south). expert(ann, tech). tolerance(ann, 2).
evidence(rock, north, tech, 9). risk(flood, north, tech, 3). briefed(ann, (rock; flood)).

expect(risk_status(flood, north, open)).
expect_at(last, reason(unsettled(unaddressed_risk(flood, north)))).
expect_outcome(escalated).
