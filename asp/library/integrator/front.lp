% Which options are in front, without the optimisation that makes the decision.
% Reads:   depends_on/2, eligible/2, exposed/5, logged/3, must_fund/1, official/1, remedy/3, split_budget/0, threat/5,
%          top/2, total/3
% Derives: forced/1, fundable/2, in_front/2, risk_status/3

%! {O} has to be funded.
forced(O) :- must_fund(O).

%! {O} has to be funded, since {P} has to and depends on it.
forced(O) :- forced(P), depends_on(P, O).

%! In {V}, {O} is the best eligible option.
in_front(V, O) :- official(V), not split_budget, top(V, O).

%! In {V}, {O} could earn a share of the budget.
fundable(V, O) :- official(V), split_budget, total(V, O, N), N > 0.

%! {O} has to be funded, whatever it is worth in {V}.
fundable(V, O) :- official(V), forced(O).

%! In {V}, {P} could earn a share, and depends on {O}.
fundable(V, O) :- fundable(V, P), depends_on(P, O).

%! In {V}, {O} is eligible and could earn a share of the budget.
in_front(V, O) :- fundable(V, O), eligible(V, O).

%! {R} has been answered by a mitigation that stands.
risk_status(R, O, mitigated) :- threat(panel, R, O, _, _), remedy(panel, _, R).

%! {R} has been accepted.
risk_status(R, O, accepted) :- exposed(panel, R, O, _, _), logged(_, _, accept(R)).

%! {R} is neither mitigated nor accepted.
risk_status(R, O, open) :- exposed(panel, R, O, _, _), not logged(_, _, accept(R)).
