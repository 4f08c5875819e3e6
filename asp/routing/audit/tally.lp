% How one turn changes the notes of notes.lp. It extends steps.lp. noted(X) holds before the turn, and notes(X) after.
% Reads:   before/1, counted/1, next/1, noted/1, speaker/1, stays/1
% Derives: notes/1

%! {X} was noted before the turn, and no note is ever struck out.
notes(X) :- noted(X).

%! {A} has the floor, so it has had at least one turn.
notes(turns(A, 1)) :- speaker(A).

%! {A} has the floor after {N} turns, which is neither the allowance nor the most that are counted.
notes(turns(A, N + 1)) :- speaker(A), noted(turns(A, N)), counted(C), N < C, not noted(allowed(N)).

%! The action is {Action}, so that officer has sat.
notes(sat(Action)) :- next(Action), Action = (review; integrate).

%! {I} was open, and does not stay so.
notes(closed_an_issue) :- before(open(I, _)), not stays(I).
