% What each option would cost in a view. Amounts are in the scenario's unit, shares in per cent.
% Reads:   applies/3, budget/1, cost/2, option/1, outlook/1, price_tag/2, tier/4, trouble/3
% Derives: affordable/2, offer/4, surcharge/4

%! {O} costs {N} in full.
offer(O, full, N, 100) :- option(O), cost(O, N).

%! {O} has no stated cost.
offer(O, full, 0, 100) :- option(O), not cost(O, _).

%! {O} can be funded as {Tier}, for {N}.
offer(O, Tier, N, Share) :- tier(O, Tier, N, Share).

%! In {V}, {R} troubles {O} and is answered by {M}, which costs {N}.
surcharge(V, O, M, N) :- trouble(V, R, O), applies(V, M, R), price_tag(M, N).

%! In {V}, {O} as {Tier} costs {N}, and with its mitigations fits the budget of {Budget}.
affordable(V, O) :- outlook(V), budget(Budget), offer(O, Tier, N, _), N <= Budget,
    #sum { K, M : surcharge(V, O, M, K) } <= Budget - N.
