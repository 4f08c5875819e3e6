% An entry cannot be spied on.
agent(a; b).
happens(1, enter(a, p)).  spies(b, 1).
expect_refusal("step 1 is an enter, and who is where is known to all").
