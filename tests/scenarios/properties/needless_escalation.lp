% Escalating with nothing open, nobody spent, and bob unheard.
under_test("properties/no_needless_escalation.lp").
given(next(escalate); spoke(ann); expert(ann, tech); expert(bob, law)).

expect(violation(unheard(bob); no_cause)).
expect_not(violation(unheard(ann))).
