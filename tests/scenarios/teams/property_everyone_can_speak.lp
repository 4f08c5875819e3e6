% Both members are sought, and this turn finds one.
under_test("team_properties/everyone_can_speak.lp").
given(policy_team(ann; bob); next(speak(ann))).

expect(sought(ann; bob); found(ann)).
expect_not(found(bob)).
