% One message is enough, and it is the one that the recipient accepts, though the adviser does not know its policy.
under_test((library; "queries/advice.lp"; "queries/advice_plan.lp")).
given((advising(ann, bob, go); planned_after(4); advised_at(4))).
given((sendable(1, road, clear, claim, 3); sendable(2, road, clear, measurement, 2))).

agent(ann; bob; cy).
accepts_evidence(bob, road, measurement, 10).
intends(V, go) :- believes(V, road, clear).

happens(1, change(road, clear, town)).
happens(2, observe(ann, road)).
happens(3, tell(cy, ann, road, clear)).

expect(advised(2); advised_message(2, bob, road, clear, 2, measurement, ann)).
expect_not(advised(1)).
expect(deliver_by(2, 12)).
expect(really_acts).
