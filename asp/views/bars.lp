% Why an option cannot be chosen in a view.
% An expert minds the requirements of its own area. It heeds the other constraints once the Critic holds it to them.
% Reads:   affordable/2, bears_up_to/2, budget/1, expert/2, exposed/5, fails/3, flagged/1, mind/2, official/1, option/1,
%          outlook/1, requirement/2, rules_out/2, unproven/3
% Derives: barred/3, breaks/3, eligible/2, heeds/2

%! In {V}, {O} is ruled out.
barred(V, O, ruled_out) :- outlook(V), rules_out(V, O).

%! In {V}, {O} fails {Q}.
breaks(V, O, fails(Q)) :- fails(V, O, Q).

%! In {V}, {O} costs more than the budget.
breaks(V, O, over_budget) :- outlook(V), option(O), budget(_), not affordable(V, O).

%! {A} owns {Area}, and so minds {Q}.
heeds(A, fails(Q)) :- requirement(Q, Area), expert(A, Area).

%! The Critic has held {A} to this constraint.
heeds(A, Reason) :- flagged(overlooked_constraint(A, _, Reason)).

%! In {V}, {O} breaks a constraint that {A} heeds.
barred(V, O, Reason) :- mind(V, A), breaks(V, O, Reason), heeds(A, Reason).

%! In {V}, {O} breaks a constraint.
barred(V, O, Reason) :- official(V), breaks(V, O, Reason).

%! In {V}, {O} is not known to meet {Q}.
barred(V, O, unknown(Q)) :- official(V), unproven(V, O, Q).

%! In {V}, the risk {R} of {O} is past what can be borne.
barred(V, O, too_risky(R)) :- exposed(V, R, O, _, S), bears_up_to(V, N), S > N.

%! In {V}, nothing bars {O}.
eligible(V, O) :- outlook(V), option(O), not barred(V, O, _).
