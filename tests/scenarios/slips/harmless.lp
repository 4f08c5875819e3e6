% No area has a weight, so none can change the choice, and a requirement on what nobody knows is asked about.
under_test(library; "checks/slips_*.lp").
option(van).  expert(ann, (ops; fuel)).  weight(fuel, 1).  evidence(red, van, looks, 1).  briefed(ann, red).
requirement(fit, law).  threshold(fit, seats, at_least(2)).

expect(harmless(_any, looks, unknown_area; _any, law, _any; _any, fuel, empty_area; _any, seats, unstated_fluent)).
