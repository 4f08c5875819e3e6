% What the solver finds for each named look-up.
under_test("queries/lookups.lp").
agent(ann).
given(sought_after((who_claimed(secret); supports(north); supports(yield); attacks(yield); attacks(south);
    open_risks; evidence))).

given((briefed(ann, secret); scores(panel, shelter, north, technical, 2); requirement_status(north, zoned, met))).
given((rests_on(yield, soil); argument((soil; audit; slope)); attacks(audit, yield); attacks(unsaid, yield))).
given((evidence(slope, south, technical, -1); evidence(hidden, south, technical, -1); risk_status(flood, south, open))).
given((scores(panel, wind, south, technical, -2); scores(ann, hunch, south, technical, -2);
    barred(panel, south, (over_budget; ruled_out; fails(zoned); unknown(quiet))))).
given((argument(recount); attacks(recount, line(yield, tonnes)))).
given((accepted((sun; flaw(stale(census)))); flagged(stale(census)))).

expect(looked_up((ann; shelter; zoned; soil; audit; recount; slope; flood; wind; over_budget; (flood, south); sun))).
expect(looked_up((ruled_out; fails(zoned); unknown(quiet)))).
expect_not(looked_up((unsaid; hidden; hunch; flaw(_any)))).
