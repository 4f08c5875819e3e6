% The plain answer that `moot why` gives for a speaker or an escalation. See why_options.lp. The engine states
% why_route(T, Action, Because) for the turn in question, and why_seen(Atom) for what its policy read.
% Reads:   answer_settle/3, expert/2, open/2, routed/2, why_asked/1, why_route/3, why_seen/1
% Derives: why_open/1, why_passed_over/1, why_quoted/2, why_routed/2, why_told/2

%! The question is about a route, and turn {T} went to {Action}.
why_routed(T, Action) :- why_asked(next(_)), why_route(T, Action, _).

%! Turn {T} went to {A}. {Because}
why_told((0, 0, 0), spoke(T, A, Because)) :- why_routed(T, speak(A)), why_route(T, _, Because).

%! Turn {T} went to the Critic. {Because}
why_told((0, 0, 0), reviewed(T, Because)) :- why_routed(T, review), why_route(T, _, Because).

%! Turn {T} went to the Integrator. {Because}
why_told((0, 0, 0), integrated(T, Because)) :- why_routed(T, integrate), why_route(T, _, Because).

%! Turn {T} concluded the discussion. {Because}
why_told((0, 0, 0), concluded(T, Because)) :- why_routed(T, conclude), why_route(T, _, Because).

%! Turn {T} handed the matter to a person. {Because}
why_told((0, 0, 0), escalated(T, Because)) :- why_routed(T, escalate), why_route(T, _, Because).

%! {A} is asked about, and did not get the turn.
why_passed_over(A) :- why_asked(next(speak(A))), why_routed(_, Action), Action != speak(A).

%! {A} had passed, and there had been no news since.
why_told((0, 1, 0), finished(A)) :- why_passed_over(A), why_seen(finished(A)).

%! {A} had already had the floor in that round.
why_told((0, 1, 0), had_floor(A)) :- why_passed_over(A), why_seen(had_floor(A)).

%! {A} had used up its turns.
why_told((0, 1, 0), spent(A)) :- why_passed_over(A), why_seen(spent(A)).

%! {A} had yet to speak.
why_told((0, 1, 0), waiting(A)) :- why_passed_over(A), why_route(T, _, _), expert(A, _),
    U >= T : routed(U, speak(A)).

%! The question is about a route, the discussion was escalated, and {I} is open.
why_open(I) :- why_routed(_, escalate), open(I, _).

%! A person has to settle this too: {I}
why_told((1, I, 0), also(I)) :- why_open(I), not why_seen(reason(unsettled(I))).

%! {Point} is one side of {I}, and of no earlier issue.
why_quoted((1, I, (1, Rank)), answer_settle(I, Rank, Point)) :- why_open(I), answer_settle(I, Rank, Point),
    Rank != #sup, I <= J : answer_settle(J, Rank, Point).

%! {Point} is the next step for {I}, which is told last.
why_quoted((1, I, (2, 0)), answer_settle(I, #sup, Point)) :- why_open(I), answer_settle(I, #sup, Point).
