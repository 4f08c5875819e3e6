% Each loop ends where it ends. Copying another's turn is a repeat and no loop, and a repeat names the latest copy.
setting(max_turns(0)).
expert((ann; bob), work). outside_agent((ann; bob)).
routed(1..12, speak(ann)). routed(13..16, speak(bob)).
turn_spoken(T, T, 20) :- routed(T, _).
turn_overlap(T, T - 1, 100) :- T = (2; 3; 4; 8; 9; 10).
turn_overlap(13..15, 12, 100). turn_overlap(16, (5; 6), 95).

expect(finding((loop(2, 4); loop(8, 10); repeat(bob, 13, 12); repeat(bob, 16, 6)), note)).
expect_not(finding((loop(2, 10); loop(8, 4); loop(13, _any); repeat(bob, 16, 5)), _any)).
