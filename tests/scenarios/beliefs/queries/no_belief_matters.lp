% No message can move an agent whose policy reads no belief.
under_test((library; "queries/advice.lp"; "queries/advice_obstacles.lp")).
given(advising(ann, bob, go)).

agent(ann; bob).
intends(V, go) :- view_of(V, ann).

expect(advice_obstacle(no_belief_matters, ann, bob, go)).
