% A miss matters if its author kept quiet for it, or if the peer still holds out against the leader.
under_test("critic/overtaken.lp").
given(reviewing; in_front(panel, north)).
given(missed(ann, (bob; cy; di), 3, takes_up(map)); next_turn((bob; cy), 1, 3); logged(1, ann, defer((bob; di), tech))).
given(missed(ann, (bob; cy), 3, favours(north)); missed(ann, di, 3, favours(west))).
given(stance((bob; di), south); stance(cy, north)).
given(mooted(flag(missed_prediction((bob; cy), 3, favours(north)), note))).

expect(mattered(bob, 3, (takes_up(map); favours(north))); muted(flag(missed_prediction(cy, 3, favours(north)), note))).
expect_not(mattered((cy; di), _any, _any); muted(flag(missed_prediction(bob, _any, _any), note))).
