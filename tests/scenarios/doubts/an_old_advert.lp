% The advert has the better source and is older, so the warning is said, and stays in doubt.
option(punt; skiff). expert(ola, safety). expert(pim, money).
evidence(roomy, punt, safety, 5). evidence(light, skiff, money, 4). briefed(ola, roomy). briefed(pim, light).
reports(lab, hull, rotten). dated(lab, 2025). briefed(ola, lab).
reports(advert, hull, sound). source(advert, opinion). dated(advert, 1999). briefed(pim, advert).
rules_out(V, punt) :- believes(V, hull, rotten).

expect(gap(unconfirmed(lab, punt))).
expect_outcome(escalated).
