% Nobody has seen the hull, and Ola can check.
option(punt; skiff). expert(ola, safety). expert(pim, money).
happens(1, change(hull, rotten, dock)).
has_capability(ola, check(hull)).
rules_out(V, punt) :- believes(V, hull, rotten).
evidence(roomy, punt, safety, 5). evidence(light, skiff, money, 4). briefed(ola, roomy). briefed(pim, light).

expect_at(3, supposing(_any, (found(hull, rotten); unfound(hull)))).
expect(logged(_any, ola, recheck(hull, rotten)); chosen(skiff)).
