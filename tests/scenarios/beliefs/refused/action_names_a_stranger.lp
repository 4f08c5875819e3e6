% What an action brings about is checked as any event is.
agent(a; b).
intends(V, go) :- view_of(V, a).
brings_about(go, leave(c)).
expect_refusal("c is not a declared agent").
