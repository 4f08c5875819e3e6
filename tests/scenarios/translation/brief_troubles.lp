% A remedy lifts one trouble of one option, and a need bars an option only in a view that has both of its facts.
under_test("briefs/troubles.lp").
agent(ann).
given(label(barge, "the barge"; flooded, "The ford is flooded")).
given(blocks(sank, barge)).
given(threatens(skid, lorry, general)).
given(needs(only_road, lorry, ford)).
given(reports((flooded; high), ford, unavailable)).
given(lifts(pump, sank, barge; pump, skid, barge; chains, skid, lorry; pontoon, ford, lorry)).
given(believes(panel, obstacle(sank), impossible; (panel; ann), need(lorry, ford), essential; panel, ford, unavailable)).

expect(reports(sank, obstacle(sank), impossible; only_road, need(lorry, ford), essential)).
expect(label(obstacle(sank), "the barge"; want_of(ford, lorry), "The ford is flooded")).
expect(vetoes(panel, sank, barge; panel, want_of(ford, lorry), lorry)).
expect_not(vetoes(ann, want_of(ford, lorry), lorry)).
expect(mitigation(pump, sank; chains, skid; pontoon, want_of(ford, lorry))).
expect_not(mitigation(pump, skid)).
