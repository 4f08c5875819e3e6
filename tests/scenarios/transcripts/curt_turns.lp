% Three agents who say yes to a new question are in no loop. Two that trade the same word are in one.
setting(max_turns(0)).
expert((ann; bob; cy; di), work). outside_agent((ann; bob; cy; di)).
routed((1; 5; 9; 11; 13), speak(ann)). routed((2; 6; 10; 12; 14), speak(bob)).
routed((3; 7), speak(cy)). routed((4; 8), speak(di)).
turn_spoken(T, T, 8) :- T = (1; 5).
turn_spoken(T, T, 1) :- T = (2..4; 6..14).
turn_overlap(T, T - 4, 100) :- T = 6..8.
turn_overlap(T, T - 2, 100) :- T = 11..14.

expect((stretch(6, 8); finding(loop(11, 14), note))).
expect_not(finding((loop(1..10, _any); repeat(_any, _any, _any)), _any)).
