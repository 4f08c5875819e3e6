% Why no plan is possible, when none is: the constraints that cannot hold together.
% Reads:   barred/3, budget/1, depends_on/2, eligible/2, forced/1, incompatible/2, must_fund/1, offer/4, option/1,
%          planning/0, split_budget/0, surcharge/4
% Derives: clash/1, deadlock/0, implicated/1, least_cost/2

%! No option is eligible.
deadlock :- planning, not split_budget, option(_), not eligible(panel, _).

%! {O} is barred, as every option is.
clash(barred(O, Reason)) :- deadlock, barred(panel, O, Reason).

%! {O} has to be funded, and is barred.
clash(barred(O, Reason)) :- planning, forced(O), barred(panel, O, Reason).

%! {O} and {P} both have to be funded, and are incompatible.
clash(incompatible(O, P)) :- planning, forced(O), forced(P), incompatible(O, P).

%! {O} costs {N} at the least.
least_cost(O, N) :- forced(O), N = #min { K : offer(O, _, K, _) }.

%! What has to be funded costs more than the budget of {Budget}.
clash(budget(Budget)) :- planning, forced(_), budget(Budget),
    #sum { N, O : least_cost(O, N); N, M, mitigation : forced(O), surcharge(panel, O, M, N) } > Budget.

%! That {O} has to be funded is a part of the clash.
implicated(O) :- forced(O), clash((barred(O, _); incompatible(O, _); incompatible(_, O); budget(_))).

%! {P} has to be funded, and drags in {O}.
implicated(P) :- implicated(O), forced(P), depends_on(P, O), not must_fund(O).

%! {O} has to be funded.
clash(must_fund(O)) :- implicated(O), must_fund(O).

%! {P} depends on {O}.
clash(depends_on(P, O)) :- implicated(O), forced(P), depends_on(P, O), not must_fund(O).
