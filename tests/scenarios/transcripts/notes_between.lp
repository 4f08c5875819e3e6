% A call fails alike four times, each time after a note that gets nothing back. Notes after a success are no loop.
setting(max_turns(0)).
expert(ann, work). outside_agent(ann).
routed(1..15, speak(ann)).
turn_spoken(T, T, 5) :- routed(T, _).
turn_marked(1..15, tool_call).
turn_marked((2; 4; 6; 10; 12; 14), empty_results).
turn_marked((1; 3; 5; 7), failure).
turn_marked(T, same_calls_and_results(T - 2)) :- T = (3; 5; 7; 11; 13; 15).

expect(finding(loop(3, 7), note)).
expect_not(finding(loop(11, _any), _any)).
