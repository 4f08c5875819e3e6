% What a plan is worth, and whether it is allowed. A plan P takes options at tiers, and pays for mitigations.
% The plan own is the solver's to pick: at rest in a split, and in any search. queries/challenge.lp holds others
% against it.
% Reads:   at_rest/0, at_stake/6, barred/3, budget/1, by_itself/1, clash/1, contingent/1, depends_on/2, incompatible/2,
%          kit_counts/6, kit_fails/3, mitigation/2, must_fund/1, offer/4, on_the_house/1, option/1, price_tag/2,
%          searching/0, serves/3, split_budget/0, turns_out/2, weighs/3
% Derives: broken/1, deciding/0, earns/6, gains/3, goes_with/3, in_kit/4, kit/3, merit/3, no_plan/0, outlay/3, pays/2,
%          planning/0, replanned/2, spends/2, takes/3

%! No turn is being taken, so the best plan is worked out.
deciding :- at_rest.

%! The budget is split, and the best plan is wanted.
planning :- deciding, split_budget.

%! A search has to pick a plan.
planning :- searching.

%! {O} may be funded, at one tier.
{ takes(own, O, Tier) : offer(O, Tier, _, _) } 1 :- planning, option(O).

%! {M} may be bought.
{ pays(own, M) } :- planning, mitigation(M, _).

%! The plan pays for {M}, which serves {O}, one of its options.
spends(P, M) :- pays(P, M), takes(P, O, _), serves(panel, M, O).

%! A mitigation is bought only for an option that it serves.
:- pays(own, M), not spends(own, M).

%! The plan has {O}, with the mitigations that it pays for.
kit(panel, O, plan(P)) :- takes(P, O, _).

%! The plan has {O}, and pays for {M}, which serves it.
in_kit(panel, O, plan(P), M) :- takes(P, O, _), spends(P, M), serves(panel, M, O).

%! The plan has {O}, and pays for {M}, which has a side effect on it.
in_kit(panel, O, plan(P), M) :- takes(P, O, _), spends(P, M), at_stake(panel, M, O, _, _, scored).

%! The plan that is picked has {O}, so its mitigations take the place of those that are best for {O} alone.
replanned(panel, O) :- takes(own, O, _), mitigation(_, _).

%! The plan that is picked has {O}, with these mitigations.
goes_with(panel, O, plan(own)) :- replanned(panel, O).

%! In a split, {O} as {Tier} gains {Share} hundredths of its points.
gains(P, O, Share) :- takes(P, O, Tier), offer(O, Tier, _, Share), split_budget.

%! The one option, {O}, gains all its points.
gains(P, O, 1) :- takes(P, O, _), not split_budget.

%! The plan gains {Share} times what {E} is worth to {O}, which is {S} whatever is bought.
earns(P, O, E, Area, S, Share) :- gains(P, O, Share), at_stake(panel, E, O, Area, S, _), not contingent(E).

%! The plan gains {Share} times what {E} is worth to {O}, which is {S} with the plan's mitigations.
earns(P, O, E, Area, S, Share) :- gains(P, O, Share), kit_counts(panel, O, plan(P), E, Area, S).

%! The plan gains {Share} times the {S} that {E} is worth to {O}, with the weight {W}.
merit(P, (O, E, Area, S), Share * S * W) :- earns(P, O, E, Area, S, Share), weighs(panel, Area, W).

%! The plan has {O} as {Tier}, for {N}.
outlay(P, O, N) :- takes(P, O, Tier), offer(O, Tier, N, _), not on_the_house(O).

%! The plan pays {N} for {M}, once however many options it serves.
outlay(P, M, N) :- spends(P, M), price_tag(M, N).

%! The plan has {O}, which is barred.
broken(P) :- takes(P, O, _), barred(panel, O, _), not turns_out(unread(O), clears).

%! The plan has {O}, and leaves something unanswered that has to be answered.
broken(P) :- kit_fails(panel, O, plan(P)), not turns_out(unread(O), clears).

%! The plan costs more than the budget of {Budget}.
broken(P) :- takes(P, _, _), budget(Budget), #sum { N, X : outlay(P, X, N) } > Budget.

%! The plan that is picked fits the budget, has nothing that is barred, and lifts its vetoes.
:- broken(own).

%! The constraints clash, so there is no plan.
no_plan :- planning, clash(_).

%! With no plan, nothing is funded.
:- no_plan, takes(own, _, _).

%! Unless the budget is split, a plan has one option.
:- planning, not split_budget, not no_plan, #count { O : takes(own, O, _) } != 1.

%! {O} has to be funded.
:- planning, must_fund(O), not takes(own, O, _), not no_plan, not by_itself(_).

%! {O} is funded only with {P}.
:- takes(own, O, _), depends_on(O, P), not takes(own, P, _), not by_itself(_).

%! {O} and {P} are not both funded.
:- takes(own, O, _), takes(own, P, _), incompatible(O, P).
