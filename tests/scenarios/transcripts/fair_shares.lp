% Of two agents, one may take 70 per cent of the turns. Falling silent halfway is not dropping out.
setting(max_turns(0)).
expert((ann; bob), work). outside_agent((ann; bob)).
routed(1..6, speak(bob)). routed(7..20, speak(ann)).
turn_spoken(T, T, 10) :- routed(T, _).

expect(spoke(ann; bob)).
expect_not(finding((dominating(_any, _any, _any); silent(_any, _any)), _any)).
