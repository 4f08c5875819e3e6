% A deed is checked once it is done.
agent(a; b).
intends(V, write) :- view_of(V, a).
brings_about(write, send(m, a, b, f, x)).
happens(1..2, act(a)).
expect_refusal("was already sent at step 1").
