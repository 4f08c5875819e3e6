% Structural counts of a discussion, each as a count out of a whole. They measure form, not quality.
% Reads:   accepted/1, at_rest/0, expert/1, finding/2, first_said/2, logged/3, risk_status/3, routed/2, spoils/2,
%          tabled/1, turn_of/2, yielded/2
% Derives: flawed/1, measuring/0, metric/3, refers/2

%! No turn is being taken, and there is a panel to measure.
measuring :- at_rest, expert(_).

%! {C} has a flaw that the Critic would flag, whether or not there is a Critic.
flawed(C) :- spoils(F, C), finding(F, blocking).

%! {N} of the {Of} claims that stand have no flaw.
metric(supported_claims, N, Of) :- measuring,
    N = #count { C : tabled(C), accepted(C), not flawed(C), not finding(unsupported(C), _) },
    Of = #count { C : tabled(C), accepted(C) }.

%! Experts made {N} objections in {Of} turns.
metric(counterarguments, N, Of) :- measuring, N = #count { T, E, C : logged(T, _, (rebut(E, C); undercut(E, C))) },
    Of = #count { T : turn_of(_, T) }.

%! In turn {T}, {Move} takes up {X}, from an earlier turn.
refers(T, Move) :- measuring, logged(T, _, Move), first_said(X, U), U < T,
    Move = (rebut(_, X); undercut(_, X); back(_, X); mitigate(_, X); accept(X); revise(X, _); concede(X); withdraw(X)).

%! In turn {T}, {Move} replies to a question.
refers(T, Move) :- measuring, logged(T, _, Move), Move = (answer(_, _); cannot_answer(_)).

%! {N} moves refer to an earlier turn.
metric(references, N, 1) :- measuring, N = #count { T, Move : refers(T, Move) }.

%! {N} of the {Of} risks are mitigated or accepted.
metric(risks_resolved, N, Of) :- measuring, N = #count { R, O : risk_status(R, O, (mitigated; accepted)) },
    Of = #count { R, O : risk_status(R, O, _) }.

%! Experts gave up a claim or a position {N} times.
metric(revisions, N, 1) :- measuring,
    N = #count { T, C, claim : yielded(C, T); T, C, claim : logged(T, _, amend(C, _, _));
                 T, O, position : logged(T, _, (reconsider(O, _); abstain(O))) }.

%! {N} moves said what had been said.
metric(redundant_moves, N, 1) :- measuring,
    N = #count { C, T : finding(repetition(_, C, T), _); C : finding(repetition(C, _), _) }.

%! The discussion took {N} turns.
metric(turns, N, 1) :- measuring, N = #count { T : routed(T, _) }.
