% What is acknowledged was delivered.
agent(a; b).
happens(1, send(m, a, b, f, x)).  happens(2, ack(m)).
expect_refusal("no message named m is ever delivered").
