% A pair cannot name an agent.
agent(a; b).
agent((a, b)).
expect_refusal("a pair is a view").
