% A kind of evidence describes an event.
agent(a; b).
evidence_kind(1, signed).
expect_refusal("nothing happens at step 1").
