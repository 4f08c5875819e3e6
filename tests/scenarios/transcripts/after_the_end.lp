% A stop holds until the user sets a new task. Tool calls do not make an agent dominant.
setting(max_turns(0)).
expert((user; ann; bob), work). outside_agent((ann; bob)).
routed((1; 5), speak(user)). routed((2; 4; 6..12), speak(ann)). routed((3; 13), speak(bob)).
turn_spoken(T, T, 10) :- routed(T, _).
turn_marked((2; 3; 12), stop). turn_marked(6..11, tool_call).

expect(finding((after_end(bob, 3, 2); after_end(ann, 4, 2); after_end(bob, 13, 12)), note)).
expect_not(finding((after_end(_any, 5..12, _any); after_end(_any, _any, 3); dominating(_any, _any, _any)), _any)).
