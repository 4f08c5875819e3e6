% A higher wish outweighs all below it. A value that is missing matters unless a higher wish has settled the order.
under_test("briefs/wishes.lp").
option(barge; lorry; train).
given(wish(roofed, 1, highest(roof); thrifty, 2, lowest(cost))).
given(effect(quick, lorry, much_better)).
given(worth(much_better, 3)).
given(attribute(a, barge, roof, yes; b, lorry, roof, no; c, barge, cost, 9; d, train, cost, 5)).
given(believes(panel, wished((roofed; thrifty)), wanted)).
given(believes(panel, (barge, roof), yes; panel, (lorry, roof), no; panel, (barge, cost), 9; panel, (train, cost), 5)).
given(total(panel, barge, 30; panel, lorry, 3; panel, train, 5)).

expect(reports(roofed, wished(roofed), wanted)).
expect(scores(panel, roofed, barge, general, 30; panel, thrifty, train, general, 5)).
expect(intends(panel, refer_to_person(unjudged(train, roofed)))).
expect_not(intends(panel, refer_to_person(unjudged(lorry, thrifty)))).
