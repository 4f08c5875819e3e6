% An opinion does not overturn a measurement.
option(punt; skiff). expert(ola, safety). expert(pim, money).
evidence(roomy, punt, safety, 5). evidence(light, skiff, money, 4). briefed(ola, roomy). briefed(pim, light).
reports(lab, hull, rotten). source(lab, measurement). briefed(ola, lab).
rules_out(V, punt) :- believes(V, hull, rotten).
undercuts(gossip, lab). source(gossip, opinion). briefed(pim, gossip).

expect(gap(unconfirmed(lab, punt)); supposing(_any, (right(lab); wrong(lab)))).
expect_outcome(escalated).
