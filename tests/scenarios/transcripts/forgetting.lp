% What is kept of a long log: the last turns, and how each claim that is still in play began.
under_test("queries/forgetting.lp").
given((turn_of(ann, (1; 4; 6)); turn_of(bob, (2; 5)); last_turn(ann, 6); last_turn(bob, 5); turns_allowed(2))).
given((last_action(review, 3); last_action(integrate, 0); last_pass(ann, 6); last_news(5); first_said(m5, 5))).
given(logged((1; 6), ann, assert(m1, point("One.")))).
given((logged(2, bob, (assert(m2, point("Two.")); ask(cy, handoff(m2)))); owes(cy, handoff(m2)))).
given((logged(3, critic, flag(unsupported(m1), note)); logged(4, ann, assert(m4, point("Four."))))).
given(logged(4, ann, answer(m4, handoff(m0)))).
given((logged(5, bob, assert(m5, point("Five."))); logged(6, ann, pass); logged(5, orchestrator, put(circling(a, b))))).

expect(kept((logged(1, ann, assert(m1, point("One."))); logged(2, bob, ask(cy, handoff(m2)))))).
expect(kept((logged(5, orchestrator, put(circling(a, b))); routed(3, review); routed((4; 6), speak(ann))))).
expect(filed((m0; m4), logged(4, ann, assert(m4, point("Four."))))).
expect_not(kept((logged((3; 4), _any, _any); routed((0; 1), _any)))).
