% Moves that only a seat or a chair makes have a shape too, and what they name must be declared.
under_test("moves/*.lp").
given(option(north); mentioned(handoff(bob))).
given(mooted(withdraw(c); cite(c, survey); put(i); assert(c, (fact(door, shut); point("It is late."))))).
given(mooted(assert(c, (speaks_against((north; nowhere), tech); threatens((north; nowhere), tech))))).

expect(move_form((withdraw(c); cite(c, survey)), expert, _any); move_form(put(i), orchestrator, _any)).
expect(move_form(assert(c, (fact(door, shut); point("It is late."))), expert, _any)).
expect(move_form(assert(c, (speaks_against(north, tech); threatens(north, tech))), expert, _any)).
expect(phrase(handoff(bob))).
expect_not(move_form(assert(c, (speaks_against(nowhere, tech); threatens(nowhere, tech))), _any, _any)).
