% The first edition too escalates over an old warning.
option(old_well; mains).
expert(chemist, health). expert(clerk, price).
stale_before(2024).
attribute(assay, old_well, arsenic, high).  dated(assay, 2022).  briefed(chemist, assay).
evidence(no_bills, old_well, price, 1).  evidence(bills, mains, price, -1).  briefed(clerk, (no_bills; bills)).
rules_out(V, O) :- believes(V, (O, arsenic), high).

setting(edition(1)).
expect_outcome(escalated).
