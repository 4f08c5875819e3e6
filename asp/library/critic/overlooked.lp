% An overlooked constraint: an expert speaks for an option that the scenario's terms exclude.
% Reads:   barred/3, changed_side/2, flagged/2, stance/2
% Derives: addressed/2, dealt_with/1, finding/2

%! {A} speaks for {O}, which fails {Q}.
finding(overlooked_constraint(A, O, fails(Q)), query) :- stance(A, O), barred(panel, O, fails(Q)).

%! {A} speaks for {O}, which costs more than the budget.
finding(overlooked_constraint(A, O, over_budget), query) :- stance(A, O), barred(panel, O, over_budget).

%! {A} overlooked the constraint.
addressed(overlooked_constraint(A, O, Reason), A) :- finding(overlooked_constraint(A, O, Reason), _).

%! {A} has thought again since it was flagged.
dealt_with(overlooked_constraint(A, O, Reason)) :- flagged(overlooked_constraint(A, O, Reason), T), changed_side(U, A),
    T < U.
