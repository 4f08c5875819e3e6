% What has been put on the table, by whom, and what has been given up.
% Reads:   briefed/2, logged/3
% Derives: amended/2, author/2, first_said/2, first_vouched/2, tabled/1, tabled/3, vouched/2, withdrawn/1, yielded/2

%! {A} claimed {E} in turn {T}.
tabled(T, A, E) :- logged(T, A, claim(E)).

%! {A} objected to {C} with {E} in turn {T}.
tabled(T, A, E) :- logged(T, A, (rebut(E, C); undercut(E, C))).

%! {A} gave {E} in support of {C}, or in answer to it, in turn {T}.
tabled(T, A, E) :- logged(T, A, (back(E, C); answer(E, C))).

%! {A} raised the risk {R} in turn {T}.
tabled(T, A, R) :- logged(T, A, raise(R)).

%! {A} offered {M} as a mitigation in turn {T}.
tabled(T, A, M) :- logged(T, A, mitigate(M, _)).

%! {A} put {E} in the place of {C} in turn {T}.
tabled(T, A, E) :- logged(T, A, (revise(C, E); amend(C, _, E))).

%! {A} gave {E} in turn {T}, ahead of an objection by {B}.
tabled(T, A, E) :- logged(T, A, forestall(B, _, E)).

%! {A} asserted {C} in turn {T}.
tabled(T, A, C) :- logged(T, A, assert(C, _)).

%! {E} has been said.
tabled(E) :- tabled(_, _, E).

%! {E} was first said in turn {T}.
first_said(E, T) :- tabled(E), T = #min { U : tabled(U, _, E) }.

%! {A} brought up {E}.
author(A, E) :- first_said(E, T), tabled(T, A, E).

%! {E} was said in turn {T} by {A}, who has seen it.
vouched(E, T) :- tabled(T, A, E), briefed(A, E).

%! {E} was first said by someone who has seen it in turn {T}.
first_vouched(E, T) :- vouched(E, T), T <= U : vouched(E, U).

%! {A} withdrew {C}.
withdrawn(C) :- logged(_, A, withdraw(C)), author(A, C).

%! {A} conceded or withdrew {C} in turn {T}.
yielded(C, T) :- logged(T, A, (concede(C); withdraw(C); revise(C, _))), author(A, C).

%! {A}, who brought up {C}, has given it up on {F}.
amended(C, F) :- logged(_, A, amend(C, F, _)), author(A, C).
