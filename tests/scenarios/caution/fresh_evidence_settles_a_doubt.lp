% The chemist's old warning falls, and a new assay takes its place.
option(well; mains).  expert(chemist, health).  expert(clerk, price).
stale_before(2024).
attribute(assay, well, arsenic, high).  dated(assay, 2022).  source(assay, measurement).
attribute(kit, well, arsenic, low).     dated(kit, 2025).    source(kit, measurement).
evidence(no_bills, well, price, 1).
briefed(chemist, (assay; kit)).  briefed(clerk, no_bills).
rules_out(V, O) :- believes(V, (O, arsenic), high).

routed(1, speak(chemist)).  logged(1, chemist, claim(assay)).
routed(2, speak(clerk)).    logged(2, clerk, claim(no_bills)).
routed(3, integrate).       logged(3, integrator, out(well, ruled_out)).
routed(4, review).          logged(4, critic, flag(stale(assay), blocking)).

expect(logged(_any, chemist, revise(assay, kit)); logged(_any, integrator, readmit(well)); chosen(well)).
