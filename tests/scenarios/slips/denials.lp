% Each way in which a denial in a discussion cannot fail, and one that can.
under_test("checks/expectations.lp").
option(van). expert(ann, safety).
given(discussed; ended).
given(derivable(turn, "move/2"; (turn; end), "chosen/1")).

given(checked(expect_not(move))). given(predicate_of(expect_not(move), "move/2")).
given(checked(expect_not(claim))). given(predicate_of(expect_not(claim), "claim/1")).
given(checked(expect_not(typo))). given(unwritten(expect_not(typo), harbor)).
given(checked(expect_not_at(1, chosen(van)); expect_not(next(review)); expect_not(next(escalate)))).
given(checked(expect_not(odd))). given(argument_of(expect_not(odd), "O", ann; expect_not(odd), "Who", van)).
given(checked(expect_not(chosen(van)))). given(predicate_of(expect_not(chosen(van)), "chosen/1")).
given(argument_of(expect_not(chosen(van)), "O", van)).

expect(slip(expect_not(move), _any, in_a_turn_only); slip(expect_not(claim), _any, underived)).
expect(slip(expect_not(typo), harbor, unwritten); slip(_any, chosen(van), at_the_end_only)).
expect(slip(_any, next(review), after_the_end)).
expect(slip(expect_not(odd), ann, no_option; expect_not(odd), van, no_speaker)).
expect_not(slip(expect_not(move), _any, underived); slip(expect_not(chosen(van); next(escalate)), _any, _any)).
