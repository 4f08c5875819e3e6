% Nobody can bring up what nobody has seen. A premise may be missing on purpose, unless its name is a near miss.
under_test(library; "checks/slips_*.lp").
option(van). expert(ann, safety).
evidence(quote, van, safety, 1). reports(note, road, shut). attribute(test, van, brakes, worn).
risk(rust, van, safety, 1). mitigation(paint, rust). undercuts(audit, quote). defends(log, new).
evidence(survey, van, safety, 1). briefed(ann, survey). rests_on(quote, (survy; hunch)).

given(spelt_alike(premise, survy, survey)).

expect(slip(_any, (quote; note; test; rust; paint; audit; log), unbriefed); slip(_any, survy, premise_like(survey))).
expect(may_be_meant(premise, survey)).
expect_not(slip(_any, (survey; hunch), _any)).
