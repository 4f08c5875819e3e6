% A leaving cannot be missed.
agent(a; b).
happens(1, leave(a)).  misses(b, 1).
expect_refusal("step 1 is a leave, and who is where is known to all").
