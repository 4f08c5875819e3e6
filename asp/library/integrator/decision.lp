% The decision: the best plan, if no doubt could change it.
% Reads:   at_stake/6, best_found/3, best_kit/3, buys/3, concluded/0, contingent/1, deciding/0, eligible/2,
%          kit_counts/6, offer/4, option/1, price_tag/2, routed/2, search_stopped/1, searching/0, split_budget/0,
%          takes/3, total/3, unsettled/0, weighs/3
% Derives: charged/2, chosen/1, estimate/2, funded/3, leading/1, level/1, pick/2, tied/1, unproved/0, unproved/1

%! One eligible option is picked.
{ pick(O, full) : eligible(panel, O) } = 1 :- deciding, not split_budget, eligible(panel, _).

%! The plan that is picked has {O} as {Tier}.
pick(O, Tier) :- takes(own, O, Tier).

%! The search for the best split was stopped in the last turn, {T}, and the log has the best plan that it found.
unproved(T) :- deciding, search_stopped(T), not routed(T + 1, _).

%! The search was stopped in turn {T}, so the plan is not known to be the best.
unproved :- unproved(T).

%! The search was stopped, and the best plan that it found has {O} as {Tier}.
:- unproved(T), best_found(T, O, Tier), not pick(O, Tier).

%! The search was stopped, and the best plan that it found does not have {O} as {Tier}.
:- unproved(T), pick(O, Tier), not best_found(T, O, Tier).

%! {O} is picked.
leading(O) :- deciding, pick(O, _).

%! {O} has {N} points, as the picked option {P} has.
level(O) :- deciding, not split_budget, pick(P, _), total(panel, P, N), total(panel, O, N), eligible(panel, O), O != P.

%! {O} is level with the option picked.
leading(O) :- level(O).

%! The panel has concluded, {O} is its best choice, and no doubt could change that.
chosen(O) :- concluded, leading(O), not level(_), not unsettled.

%! The panel has concluded, {O} shares the highest total, and no doubt could change that.
tied(O) :- concluded, leading(O), level(_), not unsettled.

%! Taken alone, with the mitigations that are then best, {O} has {N} points.
estimate(O, N) :- split_budget, option(O), not searching, N = #sum {
    S * W, E, Area, S : at_stake(panel, E, O, Area, S, _), not contingent(E), weighs(panel, Area, W);
    S * W, E, Area, S : best_kit(panel, O, K), kit_counts(panel, O, K, E, Area, S), weighs(panel, Area, W) }.

%! {M} is bought for {O}, which leads, and for no such option with more points, so its price is put down to {O}.
charged(O, M) :- leading(O), buys(panel, O, M),
    (-N, O) <= (-K, P) : pick(P, _), buys(panel, P, M), estimate(O, N), estimate(P, K).

%! {O} is chosen as {Tier}, and costs {Base}, with {N} more for mitigations.
funded(O, Tier, Base + N) :- chosen(O), pick(O, Tier), offer(O, Tier, Base, _),
    N = #sum { K, M : charged(O, M), price_tag(M, K) }.
