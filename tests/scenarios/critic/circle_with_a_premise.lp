% Backing anchors only a claim that has no premise, and a premise counts only once it has been said.
under_test("critic/circular.lp").
given(tabled(a; b; ground; root); rests_on(a, b; b, a; a, unsaid; unsaid, a)).
given(asserted((a; ground), point); backs(ground, a; root, ground)).

expect(anchored(ground); finding(circular(a), blocking)).
expect_not(leans(a, unsaid; unsaid, a)).
