% A need bars an option only in a view that has it, and knows that every thing which would do is unavailable.
under_test("briefs/needs.lp").
agent(ann; bob).
given(label(flooded, "The ford is flooded")).
given(needs(only_roads, lorry, (ford; bridge))).
given(reports(flooded, ford, unavailable)).
given(believes((panel; ann), reliance(only_roads, ford), needed)).
given(believes((panel; ann; bob), ford, unavailable; (panel; bob), bridge, unavailable)).

expect(reports(only_roads, reliance(only_roads, ford), needed)).
expect(label(want(only_roads), "The ford is flooded")).
expect(vetoes(panel, want(only_roads), lorry)).
expect_not(vetoes((ann; bob), want(only_roads), lorry)).

% A loss that fits no need may be that of a needed thing, under another name.
given(needs(only_water, barge, lock)).
given(reports(drained, gate, unavailable)).
expect(unread_sentence(drained)).
expect(names_option(drained, barge)).
expect_not(unread_sentence(flooded)).
