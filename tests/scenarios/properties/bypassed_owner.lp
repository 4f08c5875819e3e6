% Escalating past the addressee. The area's other owner need not be asked.
under_test("properties/issue_to_owner.lp").
given(expert((ann; bob), tech); open(why, tech); addressee(why, bob); next(escalate)).

expect(violation(bypassed(bob, why))).
expect_not(violation(bypassed(ann, why))).
