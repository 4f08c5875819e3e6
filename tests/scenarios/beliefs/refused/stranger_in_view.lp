% Everyone in a view is declared.
agent(a; b).
ask(((a, z), b), f).  ask_at(z, f, 1).  has_goal((a, z), g).  has_capability(z, c).  has_policy(z, p).
accepts_evidence(z, f, claim).  accepts_evidence(z, f, claim, 1).
expect_refusal("z is not a declared agent (a view is").
