% The fender would take the punt over the budget.
option(punt; skiff). expert(ola, safety). budget(10). cost(punt, 10). cost(skiff, 5).
evidence(roomy, punt, safety, 9). evidence(light, skiff, safety, 1).
risk(scuffs, punt, safety, 1). mitigation(fender, scuffs). cost(fender, 1).
briefed(ola, (roomy; light; scuffs; fender)).

expect(funded(punt, full, 10); risk_status(scuffs, punt, accepted); total(panel, punt, 8)).
expect(remark(punt, _any, too_dear(scuffs, fender, money(1), money(10)))).
expect_not(bought(fender)).
