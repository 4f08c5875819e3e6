% Outside agents that go round in circles. The gap stays open until one of them says something new or passes outright.
% Reads:   first_said/2, last_turn/2, logged/3, outside_agent/1
% Derives: gap/1, repeats_last/2

%! In its last turn, {T}, {A} repeated {C}.
repeats_last(A, T) :- outside_agent(A), last_turn(A, T), logged(T, A, assert(C, _)), first_said(C, U), U < T.

%! {A} keeps handing the task to {B}, with nothing new.
gap(circling(A, B)) :- repeats_last(A, T), logged(T, A, ask(B, handoff(_))).

%! {A} and {B} only repeat themselves.
gap(repeating(A, B)) :- repeats_last(A, _), repeats_last(B, _), A < B.
