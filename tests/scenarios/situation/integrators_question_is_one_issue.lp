% The gap is the issue. The question that reports it is not a second one.
option(north). expert(ann, tech). requirement(safe, tech).
routed(1, speak(ann)). logged(1, ann, prefer(north)).
routed(2, integrate).  logged(2, integrator, report(unknown_requirement(north, safe))).
setting(max_turns(0)).

expect(open(unknown_requirement(north, safe), tech)).
expect_not(open(question(_any, _any), _any); open(_any, panel); addressee(_any, _any)).
