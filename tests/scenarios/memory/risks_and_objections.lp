% A risk is recalled with its mitigation. A mitigation or an objection is recalled once its target is on the table.
option(north; south).
expert(ann, technical).
evidence(brochure, south, technical, 9).
evidence(soil, north, technical, 2).
evidence(rumour, south, technical, 1).  source(rumour, opinion).
risk(frost, north, technical, 4).
briefed(ann, (brochure; soil; frost; rumour)).

memory(flood, risk(recalled(q1, flood), north, technical, 5)).
memory(levee, (mitigation(recalled(q1, levee), flood); cost(recalled(q1, levee), 3))).
memory(fleece, mitigation(recalled(q1, fleece), frost)).
memory(audit, undercuts(recalled(q1, audit), brochure)).
memory(visit, (conflicts(recalled(q1, visit), rumour); source(recalled(q1, visit), measurement))).
memory(retest, undercuts(recalled(q1, retest), forecast)).
remembered(recalled(q1, Name), Fact) :- memory(Name, Fact).

expect(risk_status(recalled(q1, flood), north, mitigated)).
expect(risk_status(frost, north, mitigated)).
expect(defeated(brochure)).
expect(defeated(rumour)).
expect_not(logged(_any, integrator, recall(recalled(q1, retest)))).
expect(funded(north, full, 3)).
