% Nobody can cite what only another has seen.
agent(a; b).
happens(1, change(f, x, p)).  happens(2, observe(b, f)).
happens(3, tell(a, b, f, x)).  cites_step(3, 2).
expect_refusal("a had not learnt from step 2 that f is x").
