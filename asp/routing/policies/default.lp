% The default Orchestrator: rounds in which everyone with business speaks, each closed by the Critic and the Integrator.
% call(Priority, Action, Reason) is a possible route, and the least wins. Ties fall to the order of names.
% Reads:   addressee/2, asked/2, expected/1, expert/2, finished/1, had_floor/1, open/2, spent/1, spoke/1,
%          unintegrated/0, unreviewed/0
% Derives: business/3, call/3, first/1, first/2, next/1, owner/2, reason/1, route/2

#const route_expected_opening = 1.
#const route_opening = 2.
#const route_issue = 3.
#const route_expected = 4.
#const route_unfinished = 5.
#const route_review = 6.
#const route_integrate = 7.
#const route_escalate = 8.
#const route_conclude = 9.

%! {I} is addressed to {A}.
owner(I, A) :- addressee(I, A).

%! {I} lies in {Area}, which {A} owns.
owner(I, A) :- open(I, Area), expert(A, Area), not addressee(I, _).

%! {A} has not had the floor since {I} came up.
business(A, route_issue, issue(A, I)) :- owner(I, A), not asked(A, I), not spent(A).

%! {A} is expected to have news.
business(A, route_expected, expected(A)) :- expected(A), not finished(A), not spent(A).

%! {A} has not said that it has nothing to add.
business(A, route_unfinished, unfinished(A)) :- expert(A, _), not finished(A), not spent(A).

%! {A} has not spoken, and is expected to have news.
call(route_expected_opening, speak(A), expected(A)) :- expected(A), not spoke(A).

%! {A} has not spoken.
call(route_opening, speak(A), opening(A)) :- expert(A, _), not spoke(A).

%! {A} has business, and has not had the floor in this round.
call(P, speak(A), R) :- business(A, P, R), not had_floor(A).

%! There are claims that the Critic has not seen.
call(route_review, review, unreviewed) :- unreviewed.

%! There is news that the Integrator has not seen.
call(route_integrate, integrate, round_over) :- unintegrated.

%! {A} has business that must wait for the next round.
call(route_integrate, integrate, round_over) :- business(A, _, _), had_floor(A).

%! {I} is open.
call(route_escalate, escalate, unsettled(I)) :- open(I, _).

%! {A} has run out of turns without finishing.
call(route_escalate, escalate, cut_off(A)) :- spent(A), not finished(A).

%! Concluding is the last resort.
call(route_conclude, conclude, settled).

%! No call has a priority before {P}.
first(P) :- call(P, _, _), P = #min { Q : call(Q, _, _) }.

%! No call comes before {Action}.
first(P, Action) :- first(P), call(P, Action, _), Action = #min { X : call(P, X, _) }.

%! The first reason for {Action} is {R}.
route(Action, R) :- call(P, Action, R), first(P, Action), R = #min { Y : call(P, Action, Y) }.

%! The route is {Action}.
next(Action) :- route(Action, _).

%! {A} has not spoken yet.
reason(opening(A)) :- route(_, opening(A)).

%! {A} is expected to have news.
reason(expected(A)) :- route(_, expected(A)).

%! Open for {A}: {I}
reason(issue(A, I)) :- route(_, issue(A, I)).

%! {A} may have more to add.
reason(unfinished(A)) :- route(_, unfinished(A)).

%! The round is over, and the Critic has not seen its claims.
reason(unreviewed) :- route(_, unreviewed).

%! The round is over.
reason(round_over) :- route(_, round_over).

%! Still open, and nobody on the panel can settle it: {I}
reason(unsettled(I)) :- route(_, unsettled(I)).

%! {A} ran out of turns before saying that it had nothing to add.
reason(cut_off(A)) :- route(_, cut_off(A)).

%! Nobody has anything to add, and nothing is open.
reason(settled) :- route(_, settled).
