% The same handoffs are a loop, unless each hands over new work.
setting(max_turns(0)).
expert((ann; bob), work). outside_agent((ann; bob)).
routed(2 * N - 1, speak(ann)) :- N = 1..4.
routed(2 * N, speak(bob)) :- N = 1..4.
turn_spoken(T, T, 30) :- routed(T, _).
turn_marked(1..8, (tool_call; transfer)).
turn_marked(T, same_calls_and_results(T - 2)) :- T = 3..8.
turn_marked(3..6, new_words(25)). turn_marked(7..8, new_words(3)).

expect(finding(loop(7, 8), note)).
expect_not(stalled(3..6)).
