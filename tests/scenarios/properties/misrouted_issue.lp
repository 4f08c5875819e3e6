% The floor goes to ann for two issues, and she owns only one.
under_test("properties/issue_to_owner.lp").
given(expert(ann, tech); expert(bob, law)).
given(open(why, tech); open(how, law)).
given(next(speak(ann)); reason(issue(ann, (why; how)))).

expect(violation(misrouted(how))).
expect_not(violation(misrouted(why))).
