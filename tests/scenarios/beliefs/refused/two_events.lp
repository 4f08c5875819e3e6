% A step holds one event.
agent(a; b).
happens(1, enter(a, p)).
happens(1, leave(b)).
expect_refusal("a step holds one event at most").
