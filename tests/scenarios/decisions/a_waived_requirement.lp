% A requirement that does not bind holds nothing up, and is not said to be met.
option(north; south). expert(ann, tech). requirement(lawful, tech).
evidence(rock, north, tech, 3). briefed(ann, rock).
waives(V, lawful) :- total(V, _, _).
meets(V, south, lawful) :- total(V, _, _).

expect(requirement_status(north, lawful, waived); requirement_status(south, lawful, met); chosen(north)).
expect_not(requirement_status(north, lawful, (met; unknown)); requirement_status(south, lawful, waived)).
