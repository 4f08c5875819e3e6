% Which options are in front, without the optimisation that makes the decision.
% Reads:   best_kit/3, depends_on/2, eligible/2, exposed/5, kit_answers/4, logged/3, must_fund/1, official/1,
%          split_budget/0, threat/5, top/2, total/3
% Derives: forced/1, fundable/2, in_front/2, lived_with/2, risk_status/3

%! {O} has to be funded.
forced(O) :- must_fund(O).

%! {O} has to be funded, since {P} has to and depends on it.
forced(O) :- forced(P), depends_on(P, O).

%! For {V}, {O} is the best eligible option.
in_front(V, O) :- official(V), not split_budget, top(V, O).

%! For {V}, {O} could earn a share of the budget.
fundable(V, O) :- official(V), split_budget, total(V, O, N), N > 0.

%! {O} has to be funded, whatever it is worth for {V}.
fundable(V, O) :- official(V), forced(O).

%! For {V}, {P} could earn a share, and depends on {O}.
fundable(V, O) :- fundable(V, P), depends_on(P, O).

%! For {V}, {O} is eligible and could earn a share of the budget.
in_front(V, O) :- fundable(V, O), eligible(V, O).

%! {R} is answered by a mitigation that is bought for {O}.
risk_status(R, O, mitigated) :- threat(panel, R, O, _, _), not exposed(panel, R, O, _, _).

%! {R} has been accepted.
lived_with(R, O) :- exposed(panel, R, O, _, _), logged(_, _, accept(R)).

%! {R} would be answered if {O} were funded alone, but the best split spends that money otherwise.
lived_with(R, O) :- exposed(panel, R, O, _, _), best_kit(panel, O, K), kit_answers(panel, O, K, R).

%! The panel lives with {R}, a risk of {O}.
risk_status(R, O, accepted) :- lived_with(R, O).

%! {R} is neither mitigated nor accepted.
risk_status(R, O, open) :- exposed(panel, R, O, _, _), not lived_with(R, O).
