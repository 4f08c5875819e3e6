% A word is ordered against a number, outright, by way of a helper, or beside another fluent that is one.
under_test(library; "checks/slips_*.lp").
option(van).  expert(ann, ops).  has_capability(ann, (check(load); fly)).  requirement(fit, ops).
threshold(fit, doors, at_least(2)).  attribute(lab, van, doors, 2).  attribute(lab, van, seats, two).
reports(lab, load, 9; lab, limit, ten; lab, hull, fair; lab, deck, rotten; lab, deck, roten).  briefed(ann, lab).

given(variable_in(1, 1, ("room", 1, 0), "N", room(_any); 1, 0, ("attribute", 4, 3), "N", attribute(_any, van, seats, _any))).
given(variable_in(2, 0, ("room", 1, 0), "K", room(_any)); ordered(2, "K", 6); ordered(3, ("L"; "M"), _any)).
given(variable_in(3, 0, ("believes", 3, 2), "L", believes(_any, load, _any))).
given(variable_in(3, 0, ("believes", 3, 2), "M", believes(_any, limit, _any)); ordered(3, "L", 20)).
given(variable_in(4, 0, ("believes", 3, 2), "X", believes(_any, (hull; deck), _any)); equated(4, "X", (rotten; holed))).
given(body_atom(1, attribute(_any, van, seats, _any); 3, believes(_any, (load; limit), _any))).
given(head_atom(4, rules_out(_any, van)); spelt_alike(stated_for(deck), roten, rotten)).

expect(slip(_any, (two; ten), word_for_number); slip(_any, roten, stated_like(rotten)); slip(_any, fly, idle_capability)).
expect(looked_for(hull, rotten, stated_elsewhere; hull, holed, never_stated; deck, rotten, stated; load, 21, bound)).
