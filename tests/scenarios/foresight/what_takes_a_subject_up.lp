% A fact that is given, or given up, by the turn in question meets the prediction, and so does a correction.
under_test("critic/prediction.lp").
given(next_turn(bob, 1, 3)).
given(predicted(1, ann, bob, kind, (takes_up(depth; width; line(map, (road; rail))); corrects(cy, (depth; width))))).
given(first_said(survey, 3); says(survey, depth, 9); first_said(plan, 4); says(plan, width, 2)).
given(logged(3, bob, (amend(map, road, survey); correct(cy, depth, 9))); logged(4, bob, amend(map, rail, plan))).

expect(unmet(ann, bob, 3, (takes_up(width; line(map, rail)); corrects(cy, width)))).
expect_not(unmet(ann, bob, 3, (takes_up(depth; line(map, road)); corrects(cy, depth)))).
