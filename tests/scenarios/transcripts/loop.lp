% The very same words go round. A thought in between makes no difference, and words that are only alike are no loop.
setting(max_turns(0)).
expert((ann; bob), work). outside_agent((ann; bob)).
routed((1; 3; 5; 6; 8; 10; 12; 14), speak(ann)). routed((2; 4; 7; 9; 11; 13), speak(bob)).
turn_spoken(T, T, 20) :- T = 1..4.
turn_spoken(T, T - 1, 20) :- T = 6..14.
turn_overlap(3, 1, 100). turn_overlap(4, 2, 100). turn_overlap(7, 4, 100).
turn_overlap(T, T - 2, 95) :- T = 10..14.

% Turn 6 is turn 3 with the stop word added.
turn_overlap(6, 3, 95). turn_marked(6, (stop; new_words(1))).

expect(finding((loop(3, 7); repeat(bob, 4, 2); repeat(ann, 14, 12)), note)).

% A loop is reported once, from its first turn to its last.
expect_not(finding((loop((1; 2; 4..14), _any); loop(3, 4..6)), _any)).
