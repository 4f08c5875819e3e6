% A citation cannot upgrade what it cites, and neither can a delivery.
agent(a; b).
happens(1, tell(b, a, f, x)).
happens(2, send(m, a, b, f, x)).  cites_step(2, 1).  evidence_kind(2, signed).
happens(3, deliver(m)).  evidence_confidence(3, 99).
expect_refusal("step 2 only passes on step 1").
