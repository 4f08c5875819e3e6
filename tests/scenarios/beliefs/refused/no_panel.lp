% There is no panel without experts.
agent(a; b).
ask(panel, f).
expect_refusal("only in a scenario with experts").
