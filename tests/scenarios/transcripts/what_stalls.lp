% Each pair of turns shows one thing that is, or is not, a stall.
under_test("critic/loops.lp").
given(turn_spoken(T, T, 20)) :- T = 1..16.
given(turn_of(ann, (1..9; 11..16)); turn_of(bob, 10)).
% The same words, to another agent and then to the same.
given(turn_overlap(2, 1, 100); turn_marked(1, handoff(bob)); turn_marked((2; 3), handoff(cy)); turn_overlap(3, 2, 100)).
% A call that is made again: as a handoff, with a long remark, and with another's remark.
given(turn_marked((4; 6; 9; 11; 12), tool_call); turn_marked((4; 6; 9), same_calls_and_results(1))).
given(turn_marked(4, transfer); turn_marked(7, new_words(15))).
% The stop word: added to old words, to other words, and among new ones; and one new word that is no stop.
given(turn_marked((13; 14; 15), stop); turn_marked((13; 14; 16), new_words(1))).
given(turn_overlap((13; 15; 16), 8, 60); turn_overlap(14, 8, 40)).

expect(again(3, 2); stalled(13); remarks_on(5, 4; 7, 6)).
expect_not(stalled(2; 5; 7; 10; 14; 15; 16); remarks_on((10; 12), _any); copies(13, _any)).
