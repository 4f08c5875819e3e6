% The grounds of the decision: the deciding factors, the options side by side, and the dissent that remains.
% Reads:   at_rest/0, counts/5, eligible/2, estimate/2, leading/1, option/1, split_budget/0, stance/2, total/3, weighs/3
% Derives: area_total/3, dissent/2, factor/3, weighted/3

#const factors_named = 3.

%! {E} is worth {N} weighted points to {O}.
weighted(E, O, N) :- at_rest, counts(panel, E, O, _, _),
    N = #sum { S * W, Area, S : counts(panel, E, O, Area, S), weighs(panel, Area, W) }.

%! {E} is among the strongest grounds for {O}, which leads.
factor(E, O, N) :- leading(O), weighted(E, O, N), N > 0,
    #count { D : weighted(D, O, K), (-K, D) < (-N, E) } < factors_named.

%! {E} is the strongest ground against {O}, which is eligible and does not lead.
factor(E, O, N) :- eligible(panel, O), not leading(O), weighted(E, O, N), N < 0,
    (N, E) = #min { (K, D) : weighted(D, O, K) }.

%! {O} has {N} points in {Area}, which weighs {W}.
area_total(O, Area, N * W) :- at_rest, option(O), weighs(panel, Area, W), counts(panel, _, _, Area, _),
    N = #sum { S, E : counts(panel, E, O, Area, S) }.

%! {A} last spoke for {O}, which does not lead.
dissent(A, O) :- at_rest, stance(A, O), not leading(O), not split_budget.

%! {A} last spoke for {O}, which the split leaves out, and unlike the panel rates it above {P}, which is funded.
dissent(A, O) :- at_rest, split_budget, stance(A, O), not leading(O), leading(P), total(A, O, Own), total(A, P, Less),
    Own > Less, estimate(O, N), estimate(P, K), N <= K.
