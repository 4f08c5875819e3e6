% Half of the turns is twice an even share, and still no majority. A handoff to the user may go unanswered.
setting(max_turns(0)).
expert((user; ann; bob; cy; di), work). outside_agent((ann; bob; cy; di)).
routed((1; 3; 5), speak(ann)). routed(2, speak(bob)). routed(4, speak(cy)). routed(6, speak(di)).
turn_spoken(T, T, 10) :- routed(T, _).
turn_marked(3, handoff(user)).

expect(spoke(ann)).
expect_not(finding((dominating(_any, _any, _any); ignored_handoff(_any, _any)), _any)).
