% A rule misspells an attribute, so one name is never stated and the other never read. The rest is in order.
under_test(library; "checks/slips_*.lp").
option(van; bus). expert(ann, safety). requirement(fit, safety).
attribute(test, van, brakes, failed). attribute(test, bus, seats, 9). attribute(test, van, fuel, diesel).
threshold(fit, seats, at_least(4)). threshold(fit, fuel, equals(diesel)).
reports(survey, soil, firm). rests_on(test, survey).
reports(chart, tide, high). reports(gauge, tide, low).
reports(map, road(north), open).
remembered(old, (reports(old, ferry, running); attribute(old, bus, doors, 2))).
briefed(ann, (test; survey; chart; gauge; map)).

given(body_atom(1, believes(_any, (_any, brake), failed))).
given(body_atom(2, (unknown(_any, ferry); attribute(_any, bus, doors, _any); believes(_any, road(_any), open)))).
given(open_term(road(_any))). given(term_fits(road(_any), road(north))).

expect(slip(1, brake, unstated_fluent); slip(attribute(test, van, brakes, failed), brakes, unread_fluent)).
expect(may_be_meant(unstated_fluent, brakes); may_be_meant(unread_fluent, seats); term_tried(road(_any), soil)).
expect_not(slip(2, _any, _any); slip(_any, (seats; fuel; soil; tide; road(north)), _any)).
