% Points in an area that nobody owns, weighs or declares; and a weight for an area that has no points.
under_test(library; "checks/slips_*.lp").
option(van). expert(ann, (safety; price; comfort)).
weight(safety, 5). cares(ann, comfort, 2).
evidence(airbags, van, saftey, 1). risk(rust, van, upkeep, 1). evidence(colour, van, looks, 1).
requirement(licence, law).
briefed(ann, (airbags; rust; colour)).

given(head_atom(1, scores(_any, seats, van, comfort, 1))). given(head_atom(2, area(looks))).

expect(slip(_any, (saftey; upkeep), unknown_area); slip(weight(safety, 5), safety, empty_area)).
expect(slip(_any, law, unowned_requirement(licence)); may_be_meant(unknown_area, safety)).
expect_not(slip(_any, (price; comfort; looks), _any)).
