% The bar is sound, and the decision says what it looked for.
option(punt; skiff). expert(ola, safety). expert(pim, money).
evidence(roomy, punt, safety, 5). evidence(light, skiff, money, 4). briefed(ola, roomy). briefed(pim, light).
reports(lab, hull, rotten). briefed(ola, lab).
rules_out(V, punt) :- believes(V, hull, bad).

expect(chosen(punt); remark(panel, _any, looked_for(hull, bad, rotten))).
