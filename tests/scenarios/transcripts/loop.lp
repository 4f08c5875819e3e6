% Three turns in four go over old ground. A thought in between makes no difference, and two such turns are no loop.
setting(max_turns(0)).
expert((ann; bob), work). outside_agent((ann; bob)).
routed((1; 3; 5; 6; 8; 10; 12; 14), speak(ann)). routed((2; 4; 7; 9; 11; 13), speak(bob)).
turn_spoken(T, T, 20) :- T = 1..4.
turn_spoken(T, T - 1, 20) :- T = 6..14.
turn_overlap(3, 1, 40). turn_overlap(4, 2, 95). turn_overlap(6, 3, 39). turn_overlap(7, 4, 60).
turn_overlap(12, 1, 50). turn_overlap(13, 2, 50). turn_overlap(14, 13, 89).

expect(finding((loop(3, 7); repeat(bob, 4, 2)), note)).
expect_not(finding((loop(12, _any); repeat(ann, _any, _any)), _any)).

% A loop is reported once, from its first turn to its last.
expect_not(finding(loop((1; 2; 4..14), _any), _any)).
