% A wish for which no value was read still matters if a sentence that was not read may give one.
under_test("briefs/wishes.lp").
option(barge; lorry).
given(wish(roofed, 1, highest(roof)); names_option(sentence_2, lorry)).
given(total(panel, barge, 3; panel, lorry, 0)).

expect(intends(panel, refer_to_person(unjudged(lorry, roofed)))).
expect_not(intends(panel, refer_to_person(unjudged(barge, roofed)))).
