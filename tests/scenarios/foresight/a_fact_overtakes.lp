% A new fact overtakes a prediction of silence, and none of news.
under_test("critic/overtaken.lp").
given(first_said(survey, 2); weighty(survey)).
given(unmet(ann, bob, 3, (nothing; news)); predicted(1, ann, bob, kind, (nothing; news)); next_turn(bob, 1, 3)).

expect(overtaken(ann, bob, 3, nothing)).
expect_not(overtaken(ann, bob, 3, news)).
