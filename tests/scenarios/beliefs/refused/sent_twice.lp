% A message has a name of its own.
agent(a; b).
happens(1..2, send(m, a, b, f, x)).
expect_refusal("a message named m was already sent at step 1").
