% The allowance grows with the case, so all 24 claims are heard.
option(north). expert(ann, tech).
evidence(site(1..24), north, tech, 1). briefed(ann, site(1..24)).
setting(no_critic; no_tom).

expect(total(panel, north, 24)).
expect(chosen(north)).
