% Repeats and loops in a transcript. A loop is a stretch in which nothing moves: the same calls with the same results,
% the same handoffs, or the same words. S, T and U are spoken turns, so thoughts and tools' results make no difference.
% P is in per cent.
% Reads:   turn_marked/2, turn_of/2, turn_overlap/3, turn_spoken/3
% Derives: again/2, comes_after/2, copies/2, curt/1, deed/1, finding/2, goes_round/1, looping/1, redone/3,
%          remarks_on/2, stalled/1, stretch/2, wordy/1

#const repeat_overlap = 90.
#const stop_overlap = 50.
#const curt_words = 3.
#const wordy_words = 15.
#const loop_weight = 3.

%! Turn {T} is the next to be spoken after turn {U}.
comes_after(T, U) :- turn_spoken(U, I, _), J = I + 1, turn_spoken(T, J, _).

%! Turn {T} makes no call, and shares {P}% of its words with turn {U}, so it is all but a copy.
copies(T, U) :- turn_overlap(T, U, P), P >= repeat_overlap, not turn_marked(T, tool_call).

%! Turn {T} has only {N} words, like a yes or a no, which may well be said twice.
curt(T) :- turn_spoken(T, _, N), N < curt_words.

%! Turn {T} brings {N} words that its speaker had not used, enough to be new work.
wordy(T) :- turn_marked(T, new_words(N)), N >= wordy_words.

%! In turn {T}, {A} repeats turn {U}.
finding(repeat(A, T, U), note) :- copies(T, U), U >= Other : copies(T, Other); turn_of(A, T), not curt(T).

%! In turn {T}, {A} repeats turn {U}.
finding(repeat(A, T, U), note) :- again(T, U), turn_marked(T, tool_call), turn_of(A, T).

%! Turn {T} makes the same calls as turn {U}, hands nothing over, and gets the same results.
again(T, U) :- turn_marked(T, same_calls_and_results(U)), not turn_marked(T, transfer).

%! Turn {T} makes the same handoff as turn {U}, with no new work to hand over.
again(T, U) :- turn_marked(T, same_calls_and_results(U)), turn_marked(T, transfer), not wordy(T).

%! {A} makes no call in turn {T}, and uses the very words of its turn {U}, to the same agent if to any.
again(T, U) :- turn_overlap(T, U, 100), not turn_marked(T, tool_call), turn_of(A, T), turn_of(A, U),
    turn_marked(U, handoff(B)) : turn_marked(T, handoff(B)).

%! {A} makes no call in turn {T}, straight after its call in turn {U}.
remarks_on(T, U) :- comes_after(T, U), turn_marked(U, tool_call), not turn_marked(T, tool_call),
    turn_of(A, U), turn_of(A, T).

%! Turn {T} does what turn {U} did.
stalled(T) :- again(T, U).

%! Turn {T} has few new words, and remarks on turn {U}, a call that had been made before with the same result.
stalled(T) :- remarks_on(T, U), again(U, _), not turn_marked(U, transfer), not wordy(T).

%! Turn {T} is a call that gets nothing back, such as a note, after a call that failed in turn {U} as it had before.
stalled(T) :- turn_marked(T, empty_results), comes_after(T, U), again(U, _), turn_marked(U, failure).

%! Turn {T} all but repeats turn {U}: the stop word is its one new word.
stalled(T) :- turn_marked(T, stop), turn_marked(T, new_words(1)), turn_overlap(T, U, P), P >= stop_overlap.

%! Nothing moves in turn {S}, and something did in turn {U}, just before it.
stretch(S, S) :- stalled(S), comes_after(S, U), not stalled(U).

%! Nothing moves from turn {S} to turn {U}, nor in the next, turn {T}.
stretch(S, T) :- stretch(S, U), comes_after(T, U), stalled(T).

%! Turn {T} does what turn {U} did, and nothing has moved in between.
goes_round(S) :- stretch(S, T), again(T, U), comes_after(S, Before), U >= Before.

%! Turn {T} is a call or a handoff.
deed(T) :- turn_marked(T, (tool_call; handoff(_))).

%! Turn {T} is a call or a handoff that is made again, which counts double.
redone(S, T, 2) :- stretch(S, T), again(T, _), deed(T), not remarks_on(T, _).

%! Turn {T} says the same again, and is no remark on a call.
redone(S, T, 1) :- stretch(S, T), again(T, _), not deed(T), not remarks_on(T, _).

%! The stretch from turn {S} goes round, and more is redone in it than one retry would explain.
looping(S) :- goes_round(S), #sum { Weight, T : redone(S, T, Weight) } >= loop_weight.

%! The talk goes round in a loop from turn {S} to turn {T}.
finding(loop(S, T), note) :- looping(S), stretch(S, T), not stalled(Next) : comes_after(Next, T).
