% An act is no event that an action could bring about.
agent(a; b).
intends(V, go) :- view_of(V, a).
brings_about(go, act(b)).
expect_refusal("give that a step of its own").
