% Nobody both spies on an event and misses it.
agent(a; b).
happens(1, observe(a, f)).  spies(b, 1).  misses(b, 1).
expect_refusal("b cannot both spy on step 1 and miss it").
