% Each wish outweighs all that ranks below it. A rival on which the brief is silent is a doubt if it could overtake.
under_test("briefs/wishes.lp").
option(flat; house).
given(speaks_for(view, flat, general)).
given(wish(w1, 1, has(garden); w2, 2, cheap; w3, 3, lowest(commute); w4, 4, highest(rooms))).
given(believes(panel, wished((w1; w2; w3; w4)), wanted)).
given(believes(panel, (house, garden), yes)).
cost(flat, 900; house, 1200).
given(believes(panel, (flat, commute), 10; panel, (house, commute), 30)).
given(believes(panel, (flat, rooms), 5; panel, (house, rooms), 4)).
given(ahead(house)).
given(rival(house, flat)).
given(total(panel, house, 24; panel, flat, 22)).

expect(reports(w1, wished(w1), wanted)).
expect(scores(panel, w1, house, general, 24)).
expect(scores(panel, w2, flat, general, 12; panel, w3, flat, general, 6; panel, w4, flat, general, 3)).
expect(intends(panel, refer_to_person(unjudged(flat, w1)))).
expect_not(intends(panel, refer_to_person(unjudged(flat, w2)))).
