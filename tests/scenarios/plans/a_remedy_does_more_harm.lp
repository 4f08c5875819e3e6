% Armour costs five points, to cure a risk of one.
option(punt; skiff). expert(ola, safety).
evidence(roomy, punt, safety, 6). evidence(light, skiff, safety, 3).
risk(scuffs, punt, safety, 1). mitigation(armour, scuffs). evidence(armour, punt, safety, -5).
briefed(ola, (roomy; light; scuffs; armour)).

expect(chosen(punt); total(panel, punt, 5); remark(punt, _any, harmful(scuffs, armour))).
