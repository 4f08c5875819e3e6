% The only one who can see the gauge holds both reports. The Integrator asks her to look.
option(ford; bridge).  expert(ann, water).
evidence(short, ford, water, 1).
reports(log, level, high).  reports(radio, level, low).  source((log; radio), measurement).
briefed(ann, (short; log; radio)).
rules_out(V, ford) :- believes(V, level, high).
on_show(level, bank).  happens(1, enter(ann, bank)).  happens(2, change(level, high, upstream)).

routed(1, speak(ann)).  logged(1, ann, claim(short; log; radio)).
routed(2, review).

expect(logged(3, integrator, report(unchecked(level))); logged(_any, ann, recheck(level, high)); chosen(bridge)).
