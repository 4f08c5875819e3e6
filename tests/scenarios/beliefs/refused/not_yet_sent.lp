% A delivery comes after its sending.
agent(a; b).
happens(1, deliver(m)).  happens(2, send(m, a, b, f, x)).
expect_refusal("m is not sent until step 2").
