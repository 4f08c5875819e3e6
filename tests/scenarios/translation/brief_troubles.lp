% A remedy lifts one trouble of one option.
under_test("briefs/troubles.lp").
given(label(barge, "the barge")).
given(blocks(sank, barge; burnt, lorry)).
given(lifts(pump, (sank; burnt), barge)).
given(believes(panel, obstacle(sank), impossible)).

expect(reports(sank, obstacle(sank), impossible)).
expect(label(obstacle(sank), "the barge")).
expect(vetoes(panel, sank, barge)).
expect(mitigation(pump, sank)).
expect_not(mitigation(pump, burnt)).
