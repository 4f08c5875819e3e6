% What Ann could be told before she acts, and why two warnings that were sent do no good.
under_test((library; "queries/prevention.lp")).
given(about_to_act(ann, 10)).
given(sent_warning(11, warning(10, ann, tank, empty, 3, sighting, bob))).
given(sent_warning(12, warning(10, ann, tyre, flat, 4, sighting, bob))).

agent(ann; bob; cy).
accepts_evidence(ann, tank, measurement).
intends(V, drive) :- view_of(V, ann), not believes(V, (road; tank; tyre; bridge), _), not believes((V, bob), road, _).

happens(1, enter(bob, inn)).
happens(2, change(road, flooded, inn)).
happens(3, change(tank, empty, inn)).
happens(4, change(tyre, flat, inn)).
happens(5, change(bridge, down, river)).
happens(6, tell(cy, ann, tyre, sound)).

expect(warning(10, ann, road, flooded, 2, sighting, bob); in_the_dark((ann, bob), ann, bob, road, flooded)).
expect(unwarned(no_evidence(bridge), 10, ann, down); unwarned(outdated(tyre, flat), 10, ann, bob)).
expect(unwarned(refused(tank, empty, wrong_kind(sighting)), 10, ann, bob)).
expect_not(warning(10, ann, _any, _any, _any, _any, cy)).
