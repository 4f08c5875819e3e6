% The three heaviest items that make a gap are told, and none that narrows it.
under_test("queries/why_points.lp").
given((why_option((a; b; c; d)); leading((a; c)); split_budget; answer_state(d, behind))).
given((answer_why(a, 3, ahead(b, 9)); answer_why(b, 3, behind(a, 9)))).
given((area_total(a, cost, 9); area_total(b, cost, -2); area_total(a, taste, 1); area_total(b, taste, 3))).
given((weighted(cheap, a, 5); weighted(near, a, 4); weighted(quiet, a, 1); weighted(far, b, -2);
    weighted(fresh, b, 3))).
given((weighted(sun, c, 2); weighted(wind, c, -1); weighted(damp, d, -4); weighted(view, d, 1))).
given((tabled((cheap; quiet; far; fresh; sun; wind; view)); author(ann, (cheap; quiet; far; fresh; sun; wind; view)))).
given(first_said((cheap; quiet; far; fresh; sun; wind; view), 1)).

expect(why_told(((a; b), 5, 0), earns(cheap, a, 5, ann, 1))).
expect(why_told(((a; b), 5, 1), rule_earns(near, a, 4))).
expect(why_told(((a; b), 5, 2), costs(far, b, 2, ann, 1))).
expect(why_told(_any, (gains_on(cost, 11); earns(sun, c, 2, ann, 1); rule_costs(damp, d, 4)))).
expect_not((why_heavy(_any, _any, _any, (quiet; fresh; wind; view), _any, _any))).
expect_not(why_told(_any, gains_on(taste, _any))).
