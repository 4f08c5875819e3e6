% What is delivered was sent.
agent(a; b).
happens(1, deliver(m)).
expect_refusal("no message named m is ever sent").
