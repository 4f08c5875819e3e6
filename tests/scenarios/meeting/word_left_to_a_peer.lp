% Ann and Bob both saw the road reopen, which Zoe missed. Ann leaves that to him, and tells Zoe what he thinks she knows.
option(a; b).  expert(ann, plans).  expert(bob, plans).  expert(zoe, plans).  agent(gossip).
decider(zoe).  points_each(1).
evidence(habit, a, plans, 5).  briefed((ann; bob; zoe), habit).
scores(V, road, b, plans, 4) :- believes(V, road, open).
scores(V, ferry, b, plans, 2) :- believes(V, ferry, running).

happens(1, enter(ann, quay)).  happens(2, enter(bob, quay)).
happens(3, change(road, open, quay)).
happens(4, enter(zoe, quay)).
happens(5, change(ferry, running, quay)).
happens(6, tell(gossip, zoe, ferry, stopped)).  spies(ann, 6).
happens(7, observe(ann, ferry)).

expect(logged(1, ann, (correct(zoe, ferry, running); predict(bob, takes_up(road)))); logged(2, bob, testify(road, open))).
expect_at(1, leaves_to(ann, testimony(ann, road, open, by_sight, 3), bob); 1, covers_for(ann, _any, bob)).
expect(chosen(b)).
