% One retry is a repeat. The same call with the same result a third time is a loop, whatever is remarked in between.
setting(max_turns(0)).
expert(ann, work). outside_agent(ann).
routed(1..10, speak(ann)).
turn_spoken(T, T, 5) :- routed(T, _).
turn_marked((1; 2; 4; 6; 8; 10), tool_call).
turn_marked(2, same_calls_and_results(1)). turn_marked(3, new_words(15)).
turn_marked(6, same_calls_and_results(4)). turn_marked(7, new_words(14)). turn_marked(8, same_calls_and_results(6)).

% Turn 10 has the words of turn 8, and another result.
turn_overlap(10, 8, 100).

expect(finding((repeat(ann, 2, 1); loop(6, 9)), note)).
expect_not(finding((loop(2, _any); repeat(ann, 10, _any)), _any)).
