% What each option would cost in a view. Amounts are in the scenario's unit, shares in per cent.
% Reads:   best_kit/3, budget/1, buys/3, cost/2, kit_too_dear/3, option/1, outlook/1, price_tag/2, tier/4
% Derives: affordable/2, least_price/2, offer/4, surcharge/4

%! {O} costs {N} in full.
offer(O, full, N, 100) :- option(O), cost(O, N).

%! {O} has no stated cost.
offer(O, full, 0, 100) :- option(O), not cost(O, _).

%! {O} can be funded as {Tier}, for {N}.
offer(O, Tier, N, Share) :- tier(O, Tier, N, Share).

%! {O} costs {N} at the least.
least_price(O, N) :- option(O), N = #min { K : offer(O, _, K, _) }.

%! For {V}, {M} is bought for {O}, and costs {N}.
surcharge(V, O, M, N) :- buys(V, O, M), price_tag(M, N).

%! For {V}, {O} costs {N} at the least, and with the mitigations that it cannot do without fits the budget of {Budget}.
affordable(V, O) :- outlook(V), budget(Budget), least_price(O, N), N <= Budget,
    not kit_too_dear(V, O, K) : best_kit(V, O, K).
