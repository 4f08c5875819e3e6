% An old warning is no all-clear. The panel asks for a new test, gets none, and escalates.
option(old_well; mains).
expert(chemist, health). expert(clerk, price).
stale_before(2024).
attribute(assay, old_well, arsenic, high).  dated(assay, 2022).  briefed(chemist, assay).
evidence(no_bills, old_well, price, 1).  evidence(bills, mains, price, -1).  briefed(clerk, (no_bills; bills)).
rules_out(V, O) :- believes(V, (O, arsenic), high).

expect(logged(4, integrator, report(unconfirmed(assay, old_well))); logged(5, chemist, cannot_answer(afresh(assay)))).
expect(logged(_any, integrator, remind(unconfirmed(assay, old_well)))).
expect_not(logged(_any, _any, prefer(old_well))).
expect_outcome(escalated).
