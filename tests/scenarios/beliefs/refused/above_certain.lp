% A confidence is in per cent.
agent(a; b).
happens(1, observe(a, f)).  evidence_confidence(1, 980).
expect_refusal("from 0 to 100").
