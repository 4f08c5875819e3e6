% In the first edition no news excuses a prediction, and only a claim of that very name takes a subject up.
under_test("critic/overtaken.lp"; "critic/prediction.lp").
given(first_edition; next_turn(bob, 1, 3); predicted(1, ann, bob, kind, takes_up(depth))).
given(first_said(survey, 2); weighty(survey); says(survey, depth, 9)).

expect(missed(ann, bob, 3, takes_up(depth))).
