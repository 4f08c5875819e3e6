% The app must be funded and drags in its platform. Each fits the budget alone.
option(app; platform; extra). expert(ann, tech). split_budget. budget(10). cost((app; platform), 6).
must_fund(app). depends_on(app, platform). depends_on(extra, platform).
routed(1, conclude).

expect(clash(budget(10); must_fund(app); depends_on(app, platform))).
expect_not(chosen(_any); clash(depends_on(extra, _any))).
