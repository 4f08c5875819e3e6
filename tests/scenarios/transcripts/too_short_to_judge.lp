% Five turns show neither that one agent dominates nor that another has dropped out.
setting(max_turns(0)).
expert((ann; bob), work). outside_agent((ann; bob)).
routed(1, speak(bob)). routed(2..5, speak(ann)).
turn_spoken(T, T, 10) :- routed(T, _).

expect(spoke(ann; bob)).
expect_not(finding((dominating(_any, _any, _any); silent(_any); silent(_any, _any)), _any)).
