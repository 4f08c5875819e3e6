% A link is drawn once both its ends have come up. Any move that puts something on the table makes a claim.
under_test("queries/graph.lp"; "queries/graph_claims.lp"; "queries/graph_turns.lp").
given((graph_drawing(2); graph_has(0, agent(ann)); tabled(1, ann, early); tabled(2, ann, late))).
given(graph_link(1, claim(early), supports, claim((late; never)); 1, claim(late), revises, claim(early))).

expect((graph_node(2, claim(late)); graph_edge(2, agent(ann), said, claim(late)))).
expect(graph_edge(1, claim(early), supports, claim(late); 1, claim(late), revises, claim(early))).
expect_not((graph_node(_any, claim(early)); graph_edge(_any, _any, _any, claim(never)))).
