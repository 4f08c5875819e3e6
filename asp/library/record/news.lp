% What counts as news: whatever might give an expert who has passed something to add.
% Reads:   first_said/2, first_vouched/2, logged/3, yielded/2
% Derives: flagged/1, flagged/2, last_news/1, new_claims/1, news/1

%! The Critic flagged {F} in turn {T}.
flagged(F, T) :- logged(T, critic, flag(F, _)).

%! The Critic has flagged {F}.
flagged(F) :- flagged(F, _).

%! {E} was first said in turn {T}.
new_claims(T) :- first_said(E, T).

%! {E} was first vouched for in turn {T}.
new_claims(T) :- first_vouched(E, T).

%! {C} was first given up in turn {T}.
new_claims(T) :- yielded(C, T), T = #min { U : yielded(C, U) }.

%! In turn {T}, {E} was first given in support of {C}.
new_claims(T) :- logged(T, _, back(E, C)), T <= U : logged(U, _, back(E, C)).

%! In turn {T}, {E} was first given to rebut {C}.
new_claims(T) :- logged(T, _, rebut(E, C)), T <= U : logged(U, _, rebut(E, C)).

%! In turn {T}, {E} was first given to undercut {C}.
new_claims(T) :- logged(T, _, undercut(E, C)), T <= U : logged(U, _, undercut(E, C)).

%! In turn {T}, {C} was first given a source.
new_claims(T) :- logged(T, _, cite(C, _)), T <= U : logged(U, _, cite(C, _)).

%! In turn {T}, {A} first withdrew {C}.
new_claims(T) :- logged(T, A, withdraw(C)), T <= U : logged(U, A, withdraw(C)).

%! Turn {T} changed the claims.
news(T) :- new_claims(T).

%! In turn {T} the Critic flagged {F}, which calls for a reply.
news(T) :- logged(T, critic, flag(F, Severity)), Severity != note.

%! The last news came in turn {T}, counting the start as 0.
last_news(T) :- T = #max { 0; U : news(U) }.
