% Why no plan is possible, when none is: the constraints that cannot hold together.
% Reads:   barred/3, budget/1, deciding/0, depends_on/2, eligible/2, forced/1, incompatible/2, least_price/2,
%          must_answer/3, must_fund/1, option/1, split_budget/0
% Derives: clash/1, deadlock/0, implicated/1

%! No option is eligible.
deadlock :- deciding, not split_budget, option(_), not eligible(panel, _).

%! {O} is barred, as every option is.
clash(barred(O, Reason)) :- deadlock, barred(panel, O, Reason).

%! {O} has to be funded, and is barred.
clash(barred(O, Reason)) :- deciding, forced(O), barred(panel, O, Reason).

%! {O} and {P} both have to be funded, and are incompatible.
clash(incompatible(O, P)) :- deciding, forced(O), forced(P), incompatible(O, P).

%! What has to be funded costs more than the budget of {Budget}.
clash(budget(Budget)) :- deciding, forced(_), budget(Budget), #sum { N, O : forced(O), least_price(O, N) } > Budget.

%! {O} has to be funded and needs {R} answered, and no mitigations that would do so fit the budget of {Budget}.
{ clash(budget(Budget)) } :- deciding, forced(O), must_answer(panel, R, O), budget(Budget).

%! That {O} has to be funded is a part of the clash.
implicated(O) :- forced(O), clash((barred(O, _); incompatible(O, _); incompatible(_, O); budget(_))).

%! {P} has to be funded, and drags in {O}.
implicated(P) :- implicated(O), forced(P), depends_on(P, O), not must_fund(O).

%! {O} has to be funded.
clash(must_fund(O)) :- implicated(O), must_fund(O).

%! {P} depends on {O}.
clash(depends_on(P, O)) :- implicated(O), forced(P), depends_on(P, O), not must_fund(O).
