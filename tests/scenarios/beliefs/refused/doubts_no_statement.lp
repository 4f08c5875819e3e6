% Only a statement can be doubted.
agent(a; b).
happens(1, observe(a, f)).  doubts(a, 1).
expect_refusal("no statement is made at step 1").
