% Everyone in an event is declared.
agent(a; b).
happens(1, enter(z, p)).  happens(2, leave(z)).  happens(3, observe(z, f)).  happens(4, approve(z, x)).
happens(5, announce(z, f, x)).  happens(6, tell(a, z, f, x)).  happens(7, send(m, z, a, f, x)).
expect_refusal("z is not a declared agent").
