% A log may hold a move that the scenario's own file of rules declares, which is read later.
under_test(library; "checks/log.lp").
given(setting(rules("mine.lp")); routed(1, speak(ann)); logged(1, ann, shrug)).
option(north). expert(ann, tech).

expect(well_formed(ann, shrug)).
