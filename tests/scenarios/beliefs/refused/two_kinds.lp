% An event is evidence of one kind.
agent(a; b).
happens(1, observe(a, f)).  evidence_kind(1, (signed; sealed)).
expect_refusal("a step has one kind").
