% A need bars an option only in a view that has both of its facts.
under_test("briefs/needs.lp").
agent(ann).
given(label(flooded, "The ford is flooded")).
given(needs(only_road, lorry, ford)).
given(reports((flooded; high), ford, unavailable)).
given(lifts(pontoon, ford, lorry)).
given(believes((panel; ann), need(lorry, ford), essential; panel, ford, unavailable)).

expect(reports(only_road, need(lorry, ford), essential)).
expect(label(want_of(ford, lorry), "The ford is flooded")).
expect(vetoes(panel, want_of(ford, lorry), lorry)).
expect_not(vetoes(ann, want_of(ford, lorry), lorry)).
expect(mitigation(pontoon, want_of(ford, lorry))).
