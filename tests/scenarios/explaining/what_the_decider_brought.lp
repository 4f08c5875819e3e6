% What a decider has and nobody said is told as that, and not as a rule of the case.
under_test("queries/answers_rules.lp"; "queries/why_points.lp").
given((in_evidence((survey; damp; pilot)); tabled(pilot); hazard(damp, b, site, 2))).
given((bears(survey, a, site, 4); bears(pilot, a, site, 3); weighted(survey, a, 4); weighted(damp, b, -2))).
given((why_option(a); answer_why(a, 3, ahead(b, 9)))).

expect(answer_unsaid(survey, a, worth(4, site); damp, b, worth(-2, site))).
expect(why_told(_any, (unsaid_earns(survey, a, 4); unsaid_costs(damp, b, 2)))).
expect_not((answer_unsaid(pilot, _any, _any); why_told(_any, rule_earns(_any, _any, _any)))).
