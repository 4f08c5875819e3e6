% Two actions that each bring about an event cannot be done at one step.
agent(a; b).
intends(V, (go; stay)) :- view_of(V, a).
brings_about(go, leave(a)).  brings_about(stay, enter(a, p)).
happens(1, act(a)).
expect_refusal("here a would both go and stay").
