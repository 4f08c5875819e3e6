% The two reports differ, and either bars the punt.
option(punt; skiff). expert(ola, safety). expert(pim, money).
evidence(roomy, punt, safety, 5). evidence(light, skiff, safety, 4).
reports(r1, hull_mm, 3). reports(r2, hull_mm, 4).
rules_out(V, punt) :- believes(V, hull_mm, N), N < 10.
briefed(ola, (roomy; light; r1)). briefed(pim, r2).

expect(chosen(skiff); barred((panel; ola), punt, ruled_out); remark(panel, _any, if_it_stands(r1))).
