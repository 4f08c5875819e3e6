% A gate names a declared agent.
agent(a; b).
action_gate(go, (approved(z, x); observed(z, f))).
expect_refusal("z is not a declared agent").
