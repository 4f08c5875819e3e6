% What the decision says besides the choice: what was bought and lived with, and what was in doubt and did not matter.
% remark(O, Rank, Point) is about the option O, or the panel. money(N) is worded as such.
% Reads:   at_stake/6, attacks/2, believes/3, briefed/2, budget/1, buys/3, charged/2, cost/2, counts/5, decider/1,
%          deciding/0, exposed/5, heeded/1, in_doubt/1, intends/2, leading/1, looked_for/3, on_table/1, option/1,
%          origin/2, remedy/3, rough/1, same_origin/2, settled_anyway/0, shaken/2, trouble/3, turns_out/2,
%          unread_sentence/1, warns/2, weighs/3
% Derives: bought/1, not_worth_it/2, passed_up/3, presumed/1, priced_out/2, questioned/1, remark/3

%! {M} is bought for {O}, which leads.
bought(M) :- leading(O), buys(panel, O, M).

%! {M} is bought for {O}, at {Cost}, and answers {R}.
remark(O, 1, buys(M, R, Cost)) :- leading(O), buys(panel, O, M), remedy(panel, M, R), trouble(panel, R, O), cost(M, N),
    Cost = money(N), charged(O, M).

%! {M} is bought for {O}, and answers {R}.
remark(O, 1, takes(M, R)) :- leading(O), buys(panel, O, M), remedy(panel, M, R), trouble(panel, R, O), not cost(M, _).

%! {M}, which is paid for once, also answers {R} for {O}.
remark(O, 2, shares(M, R)) :- leading(O), buys(panel, O, M), remedy(panel, M, R), trouble(panel, R, O), cost(M, _),
    not charged(O, M).

%! {R} is a risk of {O}, which leads, and {M} would answer it and is not bought.
passed_up(O, R, M) :- leading(O), exposed(panel, R, O, _, _), remedy(panel, M, R).

%! The side effects of {M} would take from {O} all that answering its risks would give.
not_worth_it(O, M) :- passed_up(O, _, M),
    #sum { S * W, Area, S : at_stake(panel, M, O, Area, S, scored), weighs(panel, Area, W);
           S * W, R, Area, S : exposed(panel, R, O, Area, S), remedy(panel, M, R), weighs(panel, Area, W) } <= 0.

%! The panel would live with {R} for {O}, as {M} would do no more good than harm.
remark(O, 3, harmful(R, M)) :- passed_up(O, R, M), not_worth_it(O, M).

%! {M} has a cost, and would do {O} good, so it is the budget that keeps it out.
priced_out(O, M) :- passed_up(O, _, M), not not_worth_it(O, M), budget(_), cost(M, N), N > 0.

%! The panel would live with {R} for {O}, as {M} costs {Cost}, which the best plan within {Budget} cannot spare.
remark(O, 3, too_dear(R, M, Cost, Budget)) :- passed_up(O, R, M), priced_out(O, M), cost(M, N), budget(B),
    Cost = money(N), Budget = money(B).

%! The panel would live with {R} for {O}, as the plan would gain nothing by {M}.
remark(O, 3, idle(R, M)) :- passed_up(O, R, M), not not_worth_it(O, M), not priced_out(O, M).

%! {C} is contested, or is a warning in doubt.
questioned(C) :- in_doubt(claim(C)), on_table(C).

%! {C} is a warning in doubt.
questioned(C) :- shaken(W, C), warns(W, _).

%! {C} is contested or in doubt, and the totals and mitigations are worked out as if it stood.
presumed(C) :- questioned(C), 1 { turns_out(claim(C), stands); heeded(W) : shaken(W, C) }.

%! {C} is in doubt, and the choice is the same whether it stands or not.
remark(panel, 4, either_way(C)) :- deciding, settled_anyway, questioned(C), not presumed(C),
    not intends(panel, refer_to_person(_)), not presumed(D) : attacks(D, C).

%! {C} is in doubt. The choice is the same either way, and the totals and mitigations are those that hold if it stands.
remark(panel, 4, if_it_stands(C)) :- deciding, settled_anyway, presumed(C).

%! {O} has no stated cost, and would not be chosen even if it were free.
remark(O, 4, even_if_free) :- deciding, settled_anyway, in_doubt(price(O)), not leading(O).

%! {S} could not be read, and the choice is the same whatever it bars or clears.
remark(panel, 4, unread(S)) :- deciding, settled_anyway, unread_sentence(S), not intends(panel, refer_to_person(_)).

%! A rule looked for {F} to be {X}, which nothing says that it is, and found {Y}.
remark(panel, 5, looked_for(F, X, Y)) :- deciding, looked_for(F, X, (never_stated; stated_elsewhere)),
    believes(panel, F, Y), not looked_for(F, Y, _),
    leading(O) : F = (O, _), option(O), looked_for(F, X, stated_elsewhere).

%! {E} is alone in coming from {Origin}, so it counts in full beside {D}, which comes from {Other}.
remark(O, 5, own_origin(E, Origin, D, Other)) :- deciding, origin(E, Origin), not same_origin(E, _), origin(D, Other),
    counts(panel, E, O, _, S), counts(panel, D, O, _, Z), #count { 1 : S > 0, Z > 0; 1 : S < 0, Z < 0 } = 1, D != E,
    not rough(E), E < D : not same_origin(D, _).

%! The totals include what {D} was briefed on, whether or not anyone has said it.
remark(panel, 6, own_briefing(D)) :- deciding, decider(D), briefed(D, _).
