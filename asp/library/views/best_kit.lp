% The mitigations that are best for an option by itself. With few to choose among, every kit is tried. With more, the
% search of queries/doubts_search.lp finds the panel's, and gives it as best_buy(O, M).
% Reads:   at_stake/6, best_buy/2, budget/1, cheapest/3, contingent/1, heeds_budget/1, kit_answers/4, kit_counts/6,
%          kit_fails/3, least_price/2, must_answer/3, outlook/1, price_tag/2, remedy/3, replanned/2, searching/0,
%          threat/5, trouble/3, weighs/3
% Derives: applies/3, best_kit/3, buys/3, crowded/2, exposed/5, goes_with/3, in_kit/4, kit/3, kit_merit/4, kit_price/4,
%          kit_too_dear/3, serves/3, tried_kit/3

#const few_mitigations = 7.

%! For {V}, {M} answers {R}, a trouble of {O}.
serves(V, M, O) :- trouble(V, R, O), remedy(V, M, R).

%! For {V}, too many mitigations serve {O} to try every set of them.
crowded(V, O) :- serves(V, _, O), not searching, #count { M : serves(V, M, O) } > few_mitigations.

%! For {V}, {E} bears on {O}, and what it counts for depends on what else does, so buying nothing is tried.
tried_kit(V, O, no_kit) :- outlook(V), at_stake(V, E, O, _, _, _), contingent(E), not searching.

%! For {V}, {M} serves {O}, and buying nothing is tried.
tried_kit(V, O, no_kit) :- outlook(V), serves(V, M, O), not searching.

%! For {V}, few mitigations serve {O}, so adding {M} to each set of earlier names is tried.
tried_kit(V, O, with(K, M)) :- tried_kit(V, O, K), serves(V, M, O), not crowded(V, O), L < M : K = with(_, L).

%! For {V}, many mitigations serve {O}, so only three sets of them are tried.
tried_kit(V, O, (cheapest_for_each; only_what_is_needed; found_best)) :- crowded(V, O), outlook(V).

%! These mitigations are tried for {O} for {V}.
kit(V, O, K) :- tried_kit(V, O, K).

%! {M} was added last.
in_kit(V, O, with(K, M), M) :- tried_kit(V, O, with(K, M)).

%! {L} was added before {M}.
in_kit(V, O, with(K, M), L) :- tried_kit(V, O, with(K, M)), in_kit(V, O, K, L).

%! For {V}, {M} is the cheapest answer to {R}, a trouble of {O}.
in_kit(V, O, cheapest_for_each, M) :- crowded(V, O), trouble(V, R, O), cheapest(V, M, R).

%! For {V}, {M} is the cheapest answer to {R}, which has to be answered if {O} is to be had.
in_kit(V, O, only_what_is_needed, M) :- crowded(V, O), must_answer(V, R, O), cheapest(V, M, R).

%! The search found {M} among the best mitigations for {O}, and {V} goes by it.
in_kit(V, O, found_best, M) :- crowded(V, O), best_buy(O, M), serves(V, M, O).

%! For {V}, these mitigations answer all that has to be answered for {O}, and cost {N}.
kit_price(V, O, K, N) :- tried_kit(V, O, K), not kit_fails(V, O, K),
    N = #sum { Price, M : in_kit(V, O, K, M), price_tag(M, Price) }.

%! {V} heeds the budget of {Budget}, and {O} at its least price leaves less than the {N} that these mitigations cost.
kit_too_dear(V, O, K) :- kit_price(V, O, K, N), heeds_budget(V), budget(Budget), least_price(O, Least),
    N > Budget - Least.

%! For {V}, these mitigations bring {O} {Points} points for {N}, answer {Answered} troubles, and number {Size}.
kit_merit(V, O, K, (-Points, N, -Answered, Size)) :- kit_price(V, O, K, N),
    Points = #sum { S * W, E, Area, S : kit_counts(V, O, K, E, Area, S), weighs(V, Area, W) },
    Answered = #count { R : kit_answers(V, O, K, R) }, Size = #count { M : in_kit(V, O, K, M) }.

%! For {V}, of the sets of mitigations that the budget allows for {O}, this has the most points and then the least cost.
%! If it allows none, this is the cheapest.
best_kit(V, O, K) :- tried_kit(V, O, no_kit), (_, _, K) = #min {
    (0, Merit, L) : kit_merit(V, O, L, Merit), not kit_too_dear(V, O, L);
    (N, Merit, L) : kit_merit(V, O, L, Merit), kit_too_dear(V, O, L), kit_price(V, O, L, Price), N = (Price,) }.

%! For {V}, these mitigations are the best for {O}, and no split has others for it.
goes_with(V, O, K) :- best_kit(V, O, K), not replanned(V, O).

%! For {V}, {M} is bought for {O}.
buys(V, O, M) :- goes_with(V, O, K), in_kit(V, O, K, M), serves(V, M, O).

%! For {V}, {M} is bought for {O}, and answers {R}.
applies(V, M, R) :- buys(V, O, M), remedy(V, M, R), trouble(V, R, O).

%! For {V}, nothing that is bought for {O} answers its risk {R}.
exposed(V, R, O, Area, S) :- threat(V, R, O, Area, S), not buys(V, O, M) : remedy(V, M, R).
