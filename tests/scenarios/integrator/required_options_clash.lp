% Only the constraints that take part in a clash are named.
option(shop; stall; app; platform; audit). expert(ann, tech). split_budget.
must_fund(shop; stall; app; audit). incompatible(shop, stall). depends_on(app, platform).
reports(notice, licence, revoked). briefed(ann, notice).
rules_out(V, platform) :- believes(V, licence, revoked).
routed(1, speak(ann)). logged(1, ann, claim(notice)).
routed(2, conclude).

expect(clash(incompatible(shop, stall); must_fund(shop; stall))).
expect(clash(barred(platform, ruled_out); depends_on(app, platform); must_fund(app))).
expect_not(clash(must_fund(audit)); chosen(_any)).
