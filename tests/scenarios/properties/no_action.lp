% An answer set with no action.
under_test("properties/one_action.lp").

expect(violation(no_action)).
expect_not(violation(several_actions)).
