% The count of turns is the last one's place, and a stop is for the latest task before it.
under_test("critic/participation.lp").
given(outside_agent(ann); turn_of(user, (1; 3)); turn_of(ann, 2); turn_marked(2, stop)).
given(turn_spoken(T, T, 5)) :- T = 1..3.

expect(spoken_turns(3); stop_for(1, 2)).
expect_not(spoken_turns(1; 2)).
