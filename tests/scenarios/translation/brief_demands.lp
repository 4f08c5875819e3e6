% A demand binds those who know of it. A figure is not compared with a yes or a no, and a vague demand bars nothing.
under_test("briefs/demands.lp").
option(barge; lorry; train).
agent(ann).
given(label(load, "It must carry over 9 tons")).
given(demands(load, tons, over(9); vague, safe, equals(yes))).
given(attribute(a, barge, tons, 9; b, lorry, tons, 10; c, train, tons, yes)).
given(believes(panel, demand(load), required)).
given(believes((panel; ann), (barge, tons), 9; panel, (lorry, tons), 10; panel, (train, tons), yes)).
given(total((panel; ann), (barge; lorry; train), 0)).

expect(reports(load, demand(load), required)).
expect(requirement(must(load), general)).
expect(label(must(load), "It must carry over 9 tons")).
expect_not(requirement(must(vague), general)).
expect(meets(panel, lorry, must(load))).
expect(fails(panel, barge, must(load))).
expect_not(meets(panel, (barge; train), must(load))).
expect_not(fails(panel, train, must(load))).
expect(waives(ann, must(load))).
expect_not(waives(panel, must(load)); meets(ann, barge, must(load))).
expect_not(fails(ann, barge, must(load))).
