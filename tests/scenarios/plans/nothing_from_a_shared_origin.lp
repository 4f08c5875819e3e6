% A side effect of no points, which shares its origin, counts on neither side.
option(punt; skiff).  expert(ola, boats).
evidence(roomy, punt, boats, 4).  evidence(light, skiff, boats, 2).  risk(leak, punt, boats, 3).
mitigation(tar, leak).  evidence(tar, punt, boats, 0).  origin((tar; roomy), yard).
briefed(ola, (roomy; light; leak; tar)).

expect(chosen(punt); bought(tar); total(panel, punt, 4)).
