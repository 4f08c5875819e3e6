% A stretch starts once. In it a repeated call counts double, repeated words once, and a remark not at all.
under_test("critic/loops.lp").
given(turn_spoken(T, T, 20); turn_of(ann, T)) :- T = 1..7.
given(turn_marked(2, (tool_call; same_calls_and_results(1)))).
given(turn_overlap((3; 4), 1, 100); turn_marked((1; 3), handoff(bob))).
given(turn_marked((5; 6), (stop; new_words(1))); turn_overlap((5; 6), 1, 60); turn_marked(6, handoff(bob))).

expect(stretch(2, 6); redone(2, 2, 2; 2, 4, 1)).
expect_not(stretch(3, _any); redone(2, (3; 5; 6), _any); redone(2, 4, 2)).
