% Nobody says the guess, which the weighing beats. Without the weighing it would be said, and would bar the bridge.
under_test(library; "queries/challenge.lp"; "queries/firmness.lp"). given(adopted(bridge, full)).
option(bridge; ferry). expert(ann, roads).
evidence((short; cheap), bridge, roads, 3). evidence(calm, ferry, roads, 1).
reports(weighing, load, 8). source(weighing, measurement). reports(guess, load, 12).
rules_out(V, bridge) :- believes(V, load, L), L > 10.
briefed(ann, (short; cheap; calm; weighing; guess)).
routed(1, speak(ann)). logged(1, ann, claim(short; cheap; calm; weighing)).

expect(lost(weighing); tabled(guess)).
expect_not(lost(short; cheap; calm; guess)).
