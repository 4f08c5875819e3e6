% The adviser can offer the latest evidence of each kind for a belief that is true and that a policy reads.
under_test((library; "queries/advice.lp"; "queries/advice_offers.lp")).
given(advising(ann, bob, go)).

agent(ann; bob).
intends(V, go) :- believes(V, road, clear), believes(V, tank, full).

happens(1, change(road, clear, town)).
happens(2..3, observe(ann, road)).
happens(4, tell(bob, ann, road, clear)).
happens(5, tell(bob, ann, tank, full)).
happens(6, change(radio, on, car)).
happens(7, observe(ann, radio)).

expect(latest_evidence(road, clear, measurement, 3)).
expect(latest_evidence(road, clear, claim, 4)).
expect_not(latest_evidence(road, clear, measurement, 2)).
expect_not(latest_evidence((tank; radio), _any, _any, _any)).
expect(story_end(7)).
