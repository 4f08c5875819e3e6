% An action brings about one event.
agent(a; b).
intends(V, go) :- view_of(V, a).
brings_about(go, (leave(a); leave(b))).
expect_refusal("a step holds one event at most").
