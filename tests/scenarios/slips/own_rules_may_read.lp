% A file of rules that the scenario names may read any fluent.
under_test(library; "checks/slips_*.lp"). given(setting(rules("mine.lp"))).
option(van). expert(ann, safety). reports(test, brakes, failed). briefed(ann, test).

expect(fluent_unread(_any, brakes, brakes)).
expect_not(slip(_any, _any, _any)).
