% The leader completes a veto and says so. The porter lifts it, and says that too.
option(glacier; ridge).  expert(leader, time).  expert(porter, kit).
evidence(guide, glacier, time, 3).  reports(log, bridge, fallen).  briefed(leader, (guide; log)).
vetoes(V, crevasse, glacier) :- believes(V, bridge, fallen).
mitigation(ladder, crevasse).  briefed(leader, ladder).

expect(logged(1, leader, infer(rules_out(glacier))); logged(_any, integrator, out(glacier, ruled_out))).
expect(logged(_any, leader, infer(lifted(crevasse, glacier))); logged(_any, integrator, readmit(glacier))).
expect(chosen(glacier)).
