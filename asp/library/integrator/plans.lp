% The plans that could be adopted: one eligible option, or a set of them that the budget and the hard constraints allow.
% Reads:   at_rest/0, best_found/3, budget/1, clash/1, depends_on/2, eligible/2, incompatible/2, must_fund/1, offer/4,
%          routed/2, search_stopped/1, split_budget/0, surcharge/4
% Derives: deciding/0, pick/2, planning/0, unproved/0, unproved/1

%! No turn is being taken, so the best plan is worked out.
deciding :- at_rest.

%! Deciding takes plans to choose among.
planning :- deciding.

%! One eligible option is picked.
{ pick(O, full) : eligible(panel, O) } = 1 :- planning, not split_budget, eligible(panel, _).

%! The eligible option {O} may be funded, at one tier.
{ pick(O, Tier) : offer(O, Tier, _, _) } 1 :- planning, split_budget, eligible(panel, O), not clash(_).

%! What is picked, with its mitigations, fits the budget of {Budget}.
:- planning, split_budget, budget(Budget),
    #sum { N, O : pick(O, Tier), offer(O, Tier, N, _);
           N, M, mitigation : pick(O, _), surcharge(panel, O, M, N) } > Budget.

%! {O} has to be funded.
:- planning, must_fund(O), not pick(O, _), not clash(_).

%! {O} is funded only with {P}.
:- pick(O, _), depends_on(O, P), not pick(P, _).

%! {O} and {P} are not both funded.
:- pick(O, _), pick(P, _), incompatible(O, P).

%! The search for the best split was stopped in the last turn, {T}, and the log has the best plan that it found.
unproved(T) :- deciding, search_stopped(T), not routed(T + 1, _).

%! The search was stopped in turn {T}, so the plan is not known to be the best.
unproved :- unproved(T).

%! The search was stopped, and the best plan that it found has {O} as {Tier}.
:- unproved(T), best_found(T, O, Tier), not pick(O, Tier).

%! The search was stopped, and the best plan that it found does not have {O} as {Tier}.
:- unproved(T), pick(O, Tier), not best_found(T, O, Tier).
