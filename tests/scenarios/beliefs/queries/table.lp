% The table of `moot beliefs` at step 6, and the narration up to there.
under_test((library; "queries/beliefs.lp"; "queries/narration.lp")).
given(story_cut(6)).

agent(ann; bob; cy).
distrusts(ann, cy).
has_goal(bob, g).  has_goal((ann, bob), h).  has_capability(bob, wait).
intends(V, (wait; fetch)) :- view_of(V, bob).
ask(((ann, bob); (bob, ann)), ball).

happens(1, change(ball, box, room)).
happens(2, observe(ann, ball)).
happens(3, tell(cy, bob, ball, bag)).
happens(4, tell(ann, bob, ball, box)).  cites_step(4, 2).
happens(5, tell(cy, ann, ball, bag)).
happens(6, change(ball, bin, room)).
happens(7, observe(bob, ball)).

expect(row_status(ann, ball, stale)).
expect(row_status(bob, ball, false)).
expect(row_status(cy, ball, unknown)).
expect(row_status((ann, bob), ball, wrong)).
expect(row_status((bob, ann), ball, right)).
expect(row_action(bob, wait, taken)).
expect(row_action(bob, fetch, incapable)).
expect(row_estimate((ann, bob), goal, wrong)).
expect(row_estimate((ann, bob), capability, unknown)).
expect(step_effect(2, ann, ball, learns(box))).
expect(step_effect(4, bob, ball, keeps(bag))).
expect(step_effect(5, ann, ball, ignores(distrusts(cy)))).
expect_not(step_effect(7, _any, _any, _any)).
