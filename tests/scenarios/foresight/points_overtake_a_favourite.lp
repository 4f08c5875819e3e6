% Each peer was expected to favour its own first option, and stood for its second. Turn 2 brought the memo.
under_test("critic/overtaken.lp").
peer(hurt; risky; lured; helped; repelled; early).
given(unmet(ann, B, 3, favours(first(B))); predicted(1, ann, B, kind, favours(first(B)))) :- peer(B).
given(next_turn(B, 1, 3); stood(B, 3, second(B))) :- peer(B).
given(first_said(memo, 2); first_said(old, 0)).
given(bears(memo, first(hurt), tech, -1); hazard(memo, first(risky), tech, 1); bears(memo, second(lured), tech, 1)).
given(bears(memo, first(helped), tech, 1); bears(memo, second(repelled), tech, -1); bears(old, first(early), tech, -1)).

expect(overtaken(ann, B, 3, favours(first(B)))) :- B = (hurt; risky; lured).
expect_not(overtaken(ann, (helped; repelled; early), _any, _any)).
