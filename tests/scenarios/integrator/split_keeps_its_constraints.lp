% The audit is required, the app needs its platform, and the two shops exclude each other.
option(audit; app; platform; shop; stall). expert(ann, tech). split_budget. budget(99).
must_fund(audit). depends_on(app, platform). incompatible(shop, stall).
evidence(a, audit, tech, -1). evidence(b, app, tech, 5). evidence(c, platform, tech, -2).
evidence(d, shop, tech, 3). evidence(e, stall, tech, 2). briefed(ann, (a; b; c; d; e)).
routed(1, speak(ann)). logged(1, ann, claim(a; b; c; d; e)).
routed(2, conclude).

expect(chosen(audit; app; platform; shop); roadmap(1, platform); roadmap(2, app)).
expect_not(chosen(stall); clash(_any)).
