% A gate has one of the documented conditions.
agent(a; b).
action_gate(go, approved(a)).
expect_refusal("a condition is approved(A,Thing)").
