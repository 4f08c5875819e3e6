% A brief's sides get assumed sizes, and each point goes to the owner of its area. A stated figure is not assumed.
under_test("queries/brief.lp").
expert(ann, technical).
expert(bob, market).
given(speaks_for(popular, ridge, market)).
given(speaks_against(steep, ridge, technical)).
given(threatens(floods, harbour, technical)).
given(concerns(popular, market)).
given(concerns((steep; floods; depth), technical)).

expect(evidence(popular, ridge, market, 1)).
expect(evidence(steep, ridge, technical, -1)).
expect(risk(floods, harbour, technical, 2)).
expect(source((popular; steep; floods), assumed)).
expect(source_rank(assumed, 0)).
expect_not(source(depth, assumed)).
expect(briefed(ann, (steep; floods; depth))).
expect_not(briefed(ann, popular)).

given(known_to_all(forecast)).
expect(briefed((ann; bob), forecast)).

given(lifts(dyke, floods, harbour; drain, floods, ridge)).
expect(mitigation(dyke, floods)).
expect_not(mitigation(drain, floods)).
