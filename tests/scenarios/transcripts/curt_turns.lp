% Saying yes to different questions is no loop. Two agents that trade the same word are in one.
setting(max_turns(0)).
expert((ann; bob), work). outside_agent((ann; bob)).
routed(2 * N - 1, speak(ann)) :- N = 1..7.
routed(2 * N, speak(bob)) :- N = 1..7.
turn_spoken(T, T, 8) :- T = (1; 3; 5; 7).
turn_spoken(T, T, 1) :- T = (2; 4; 6; 8..14).
turn_overlap(T, T - 2, 100) :- T = (4; 6; 8; 10..14).
turn_overlap(T, T - 2, 70) :- T = (3; 5; 7).

expect(finding(loop(11, 14), note)).
expect_not(finding((loop(3..10, _any); repeat(_any, _any, _any)), _any)).
