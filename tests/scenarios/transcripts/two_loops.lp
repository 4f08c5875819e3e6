% Each loop ends where it ends. A copy of another's turn goes over old ground too, and a repeat names the latest copy.
setting(max_turns(0)).
expert((ann; bob), work). outside_agent((ann; bob)).
routed(1, speak(bob)). routed(2..16, speak(ann)).
turn_spoken(T, T, 20) :- routed(T, _).
turn_overlap((2; 3; 4; 10; 11; 12), 1, 95). turn_overlap(16, (5; 6), 95).

expect(finding((loop(2, 4); loop(10, 12); repeat(ann, 16, 6)), note)).
expect_not(finding((loop(2, 12); loop(10, 4); repeat(ann, 16, 5)), _any)).
