% An act takes up its step.
agent(a; b).
intends(V, go) :- view_of(V, a).
happens(1, act(a)).  happens(1, leave(b)).
expect_refusal("a step holds one event at most").
