% Repeats and loops in a transcript, from how many words its turns share. T and U are turns, and I and J their places
% among the spoken turns, so that thoughts and tools' results make no difference. P is in per cent.
% Reads:   turn_marked/2, turn_of/2, turn_overlap/3, turn_spoken/3
% Derives: copies/2, curt/1, finding/2, in_span/2, loop_end/1, looping/1, rehash/2, stalled/2

#const repeat_overlap = 90.
#const rehash_overlap = 40.
#const curt_words = 3.
#const brief_words = 15.
#const loop_rehashes = 3.
#const loop_span = 4.

%! Turn {T} shares {P}% of its words with turn {U}, so it is all but a copy.
copies(T, U) :- turn_overlap(T, U, P), P >= repeat_overlap.

%! Turn {T} has only {N} words, like a yes or a no, which may well be said twice.
curt(T) :- turn_spoken(T, _, N), N < curt_words, not turn_marked(T, tool_call).

%! In turn {T}, {A} repeats turn {U}.
finding(repeat(A, T, U), note) :- copies(T, U), U >= Other : copies(T, Other); turn_of(A, T), not curt(T).

%! {A} says little in turn {T} that it had not said in turn {U}: they share {P}% of their words.
rehash(I, T) :- turn_overlap(T, U, P), P >= rehash_overlap, turn_of(A, T), turn_of(A, U),
    turn_spoken(T, I, N), N >= brief_words.

%! Turn {T} is a copy of an earlier one.
rehash(I, T) :- copies(T, _), turn_spoken(T, I, _), not curt(T).

%! Turn {T} is a curt copy, and replies to turn {U}, which is a copy too.
rehash(I, T) :- copies(T, _), turn_spoken(T, I, _), curt(T), turn_spoken(U, I - 1, _), copies(U, _).

%! Spoken turn number {J} is within a loop's span of number {I}.
in_span(I, J) :- rehash(I, _), J = I + D, D = 0..loop_span - 1.

%! Nearly every spoken turn from number {I} to number {J} goes over old ground.
stalled(I, J) :- in_span(I, J), rehash(J, _), #count { K : in_span(I, K), K <= J, rehash(K, _) } >= loop_rehashes.

%! Spoken turn number {K} is in the stalled stretch from {I} to {J}.
looping(K) :- stalled(I, J), K = I..J.

%! A loop ends with spoken turn number {J}.
loop_end(J) :- looping(J), not looping(J + 1).

%! The talk goes round in a loop from turn {T} to turn {U}.
finding(loop(T, U), note) :- looping(I), not looping(I - 1), J = #min { K : loop_end(K), K > I },
    rehash(I, T), rehash(J, U).
