% The new hull is dearer than either fix, and cheaper than both.
option(punt; skiff). expert(ola, safety). budget(10). cost(punt, 5). cost(skiff, 5).
evidence(roomy, punt, safety, 9). evidence(light, skiff, safety, 1).
risk(leak, punt, safety, 1). risk(rot, punt, safety, 1).
mitigation(patch, leak). cost(patch, 3). mitigation(tar, rot). cost(tar, 3).
mitigation(new_hull, (leak; rot)). cost(new_hull, 4).
briefed(ola, (roomy; light; leak; rot; patch; tar; new_hull)).

expect(funded(punt, full, 9); bought(new_hull); remark(punt, _any, buys(new_hull, rot, money(4)))).
