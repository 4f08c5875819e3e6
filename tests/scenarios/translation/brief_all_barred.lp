% With no option left, each sentence that still bars one is quoted.
under_test("briefs/doubts.lp").
option(barge; lorry; train; van; cart).
given(barred(panel, (barge; lorry; cart), ruled_out; panel, train, over_budget; panel, van, fails(load))).
given(blocks((sank; rumour), barge)).
given(defeated(rumour)).
given(needs(only_road, lorry, ford)).
given(reports(flooded, ford, unavailable; no_tracks, tracks, absent)).
given(foretells(lore, cart, tracks, present)).
given(prices(fare, train)).
given(threshold(load, payload, at_least(9))).
given(attribute(plate, van, payload, 5)).

expect(intends(panel, refer_to_person(all_barred(barge, sank; train, fare; van, plate)))).
expect(intends(panel, refer_to_person(all_barred(lorry, (only_road; flooded); cart, (lore; no_tracks))))).
expect_not(intends(panel, refer_to_person(all_barred(barge, rumour)))).
