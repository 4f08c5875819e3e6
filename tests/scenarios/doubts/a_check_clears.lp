% Nobody knows whether the punt is certified, and Ola can check.
option(punt; skiff). expert(ola, safety). expert(pim, money).
happens(1, change(certified(punt), yes, office)).
has_capability(ola, check(certified(punt))).
requirement(cert, safety).
meets(V, O, cert) :- believes(V, certified(O), yes).
reports(card, certified(skiff), yes). briefed(pim, card).
evidence(roomy, punt, safety, 5). evidence(light, skiff, money, 4). briefed(ola, roomy). briefed(pim, light).

expect(logged(_any, ola, recheck(certified(punt), yes)); chosen(punt)).
