% A receipt comes after its delivery.
agent(a; b).
happens(1, send(m, a, b, f, x)).  happens(2, ack(m)).  happens(3, deliver(m)).
expect_refusal("m is not delivered until step 3").
