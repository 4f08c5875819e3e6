% Who has had the floor, and when. T and U are turn numbers.
% Reads:   expert/1, logged/3, routed/2
% Derives: all_heard/0, concluded/0, last_action/2, last_pass/2, last_turn/2, spoke/1, turn_of/2

%! {A} had the floor in turn {T}.
turn_of(A, T) :- routed(T, speak(A)).

%! {A} has had a turn.
spoke(A) :- turn_of(A, _).

%! {A} last had the floor in turn {T}.
last_turn(A, T) :- spoke(A), T = #max { U : turn_of(A, U) }.

%! {A} last passed in turn {T}.
last_pass(A, T) :- expert(A), T = #max { U : logged(U, A, pass) }, T != #inf.

%! Every expert has had a turn.
all_heard :- spoke(A) : expert(A).

%! The last turn to {Action} was turn {T}, counting the start as 0.
last_action(Action, T) :- Action = (review; integrate), T = #max { 0; U : routed(U, Action) }.

%! The panel has concluded.
concluded :- routed(_, conclude).
