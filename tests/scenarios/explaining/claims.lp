% A claim is told with who said it, and with what decides whether it stands.
under_test("queries/why_claims.lp").
given(why_asked(accepted((secret; dropped; plain; firm; demo; old; stale; county)))).
given((item(secret); briefed(bob, secret); tabled(dropped); withdrawn(dropped))).
given((tabled((plain; firm; demo; old; stale; county; rumour; soak; new; insurer)))).
given(argument((plain; firm; demo; old; stale; county; rumour; soak; new; insurer; flaw(aged)))).
given((author(ann, (plain; soak; new; insurer)); first_said((plain; soak; new; insurer), 3))).
given((accepted((plain; firm; soak; new; flaw(aged))); contested((county; insurer)))).
given((attacks(rumour, firm); attacks(soak, (rumour; demo)); attacks(new, old); attacks(flaw(aged), stale))).
given((attacks(insurer, county); attacks(secret, plain))).
given((opposed(soak, demo); strength((soak; new; old), 3); strength(demo, 1); fresher(new, old))).

expect(why_told(_any, (unsaid(secret); briefed(bob); withdrawn; said(ann, (plain; insurer), 3)))).
expect(why_told(_any, answered(rumour, soak))).
expect(why_told(_any, (defeated((soak; new), ann, 3); better_source(soak); fresher(new)))).
expect(why_told(_any, (flawed(aged); contested(insurer)))).
expect((why_told((plain, 1, 0), unopposed); why_told((firm, 1, 0), upheld))).
expect_not((why_told((firm, 1, 0), unopposed); why_told(_any, (better_source(new); fresher(soak))))).
