% A step is an integer.
agent(a; b).
happens(noon, tell(a, b, f, x)).  cites_step(1, 0).
expect_refusal("a step is an integer, and noon is not").
