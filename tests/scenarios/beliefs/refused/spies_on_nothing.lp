% Spying needs an event.
agent(a; b).
spies(b, 1).
expect_refusal("nothing happens at step 1").
