% Each fluent that the policy reads fails in a way of its own.
under_test((library; "queries/advice.lp"; "queries/advice_obstacles.lp")).
given((advising(ann, bob, go); planned_after(20); advised_at(20))).
given(sendable(1, refused, 1, sighting, 2)).
given(sendable(2, misjudged, 1, sighting, 3)).
given(sendable(3, overtaken, 1, sighting, 4)).
given(sendable(4, useless, 1, sighting, 5)).

agent(ann; bob).
accepts_evidence(bob, refused, measurement).
accepts_evidence((ann, bob), misjudged, sighting, 1).
has_goal(bob, travel).
action_gate(go, approved(ann, trip)).
intends(V, go) :- believes(V, (refused; misjudged; overtaken; useless; untrue; unheard), 2).

happens(1, enter(ann, room)).
happens(2, change(refused, 1, room)).
happens(3, change(misjudged, 1, room)).
happens(4, change(overtaken, 1, room)).
happens(5, change(useless, 1, room)).
happens(6, tell(ann, bob, overtaken, 3)).
happens(7, tell(bob, ann, untrue, 1)).

expect(advice_obstacle(refused(refused, 1, wrong_kind(sighting)), ann, bob, go)).
expect(advice_obstacle(refusal_expected(misjudged, 1, too_old(1)), ann, bob, go)).
expect(advice_obstacle(outdated(overtaken, 1), ann, bob, go)).
expect(advice_obstacle(not_enough(useless, 1), ann, bob, go)).
expect(advice_obstacle(untrue(untrue, 1), ann, bob, go)).
expect(advice_obstacle(no_evidence(unheard), ann, bob, go)).
expect(advice_obstacle(no_estimate(goal), ann, bob, go)).
expect(advice_obstacle(held_back(gate(approved(ann, trip))), ann, bob, go)).
expect_not(advice_obstacle(no_belief_matters, ann, bob, go)).
