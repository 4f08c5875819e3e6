% A new weight takes the place of the old. New evidence goes to the owner of its area, or else to the first expert.
under_test(library; "checks/case.lp"; "checks/slips_case.lp"; "queries/changes.lp").
option(north). expert(ann, tech). expert(bob, price).
given(weight(tech, (1; 2))). given(stated_before(weight(tech, 1))).
evidence(quote, north, price, 1). reports(survey, soil, firm).

expect(gives_way(weight(tech, 1)); to_brief(bob, quote; ann, survey)).
expect_not(gives_way(weight(tech, 2)); to_brief(ann, quote; bob, survey)).
