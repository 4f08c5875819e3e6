% Rule 0 bans a call, and rule 1 asks for one. An unread part of turn 2 could undo a breach of rule 1 alone.
under_test("monitor/verdict.lp").
given((reads_calls; rests_on_absence(1); unread(2, key); may_hide_turns(key); ends(5))).
given((in_turn(1, 1); in_turn((2; 3), 2))).
given((found((2; 3), instance(0, violation(ban), values)); found(2, instance(1, violation(unseen), values)))).
given((found(4, instance(0, violation(large), values)); cannot_compute(4, line(3)); needs(5, call_result(1)))).
given(found((4; 5), instance(2, waiting, values))).

expect((sure(2, instance(0, violation(ban), values)); sure(5, instance(2, waiting, values)); broken; not_held)).
expect((doubt((key; line(3); call_result(1))); lacks(5, call_result(1)))).
expect_not((breach(3, _any); sure(2, instance(1, _any, _any)); sure(4, _any); lacks(1, _any))).
