% A statement cites one step.
agent(a; b).
happens(1, send(m, a, b, f, x)).  happens(2, deliver(m)).
happens(3, tell(b, a, f, x)).  cites_step(3, (1; 2)).
expect_refusal("a statement cites one step at most").
