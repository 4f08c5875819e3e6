% Asked what speaks against the loft, the valuer raises the dry rot, and accepts no risk of the losing option.
option(loft; cellar).
expert(valuer, money).
evidence(a, loft, money, 9). evidence(b, loft, money, 8). evidence(c, cellar, money, 7). evidence(d, cellar, money, 6).
risk(dry_rot, loft, money, 5).
briefed(valuer, (a; b; c; d; dry_rot)).

expect(logged(4, valuer, raise(dry_rot)); logged(7, valuer, cannot_answer(unaddressed_risk(dry_rot, loft)))).
expect_not(logged(_any, _any, accept(_any))).
expect(chosen(cellar)).
