% The lots of shortcut.lp for an option that has mitigations: one for each offer and kit. A mitigation's price is shared
% out among the options that it serves. Any shares are sound, and those that follow its use give the lowest ceiling.
% Reads:   at_stake/6, bargain/3, best_kit/3, earns/6, forced/1, going_rate/3, grain/2, hopeful/2, in_kit/4,
%          kit_merit/4, kit_price/4, mitigation/2, offer/4, pays/2, price_tag/2, serves/3, takes/3, tried_kit/3,
%          weighs/3
% Derives: bears_price/3, fit_above/1, in_force/2, itemised/1, kit_gain/3, kit_grains/3, lot/3, lot_taken/1, merit/3,
%          regret/3, rough_gain/3, rough_rate/1, use_of/3, yields/3

%! Every kit has been tried for {O}, and no other mitigation touches it.
itemised(O) :- grain(_, _), hopeful(O, _), tried_kit(panel, O, with(_, _)),
    serves(panel, M, O) : at_stake(panel, M, O, _, _, scored), mitigation(M, _).

%! {O} in full yields {Yield} for each of its {Grains} grains.
yields(O, Yield, Grains) :- itemised(_), hopeful(O, N), offer(O, full, Price, _), grain(_, Grain),
    Grains = Price / Grain + 1, Yield = N * 100 / Grains.

%! {Yield} is the least yield above which all options fit the budget, and so roughly what a grain is worth.
rough_rate(Yield) :- itemised(_), Yield = #min { Y : fit_above(Y), Y > 0 }.

%! The options that yield more than {Y} fit the budget of {Budget}.
fit_above(Y) :- yields(_, Y, _), grain(Budget, Grain),
    #sum { Grains, P : yields(P, Z, Grains), Z > Y } <= Budget / Grain.

%! {O} with this kit would roughly gain {Net}, were the kit free.
rough_gain(O, K, Net) :- itemised(O), kit_gain(O, K, Points), yields(O, _, Grains), rough_rate(Yield), Yield != #sup,
    Net = #max { 0; Points - Grains * Yield / 100 }.

%! {O} has {Points} points with this kit, which answers all that has to be answered.
kit_gain(O, K, Points + Best - Less) :- itemised(O), hopeful(O, Points), kit_merit(panel, O, K, (Less, _, _, _)),
    best_kit(panel, O, L), kit_merit(panel, O, L, (Best, _, _, _)).

%! {M} is roughly worth {Use} to {O}, by what it adds alone and what it adds to the best of the rest.
use_of(O, M, Use) :- itemised(O), serves(panel, M, O),
    With = #max { 0; Net : rough_gain(O, K, Net), in_kit(panel, O, K, M) },
    Without = #max { 0; Net : rough_gain(O, K, Net), not in_kit(panel, O, K, M) },
    Alone = #sum { Net, with : rough_gain(O, with(no_kit, M), Net); -Net, without : rough_gain(O, no_kit, Net) },
    Use = #max { 1; 10 * (With - Without + Alone) }.

%! {M} serves {O}, which bears {Part} of its price, by the use that it has for it.
bears_price(O, M, Part) :- use_of(O, M, Use), price_tag(M, N), grain(Budget, Grain), N <= Budget,
    All = #sum { U, P : use_of(P, M, U) }, Scale = All / 100000 + 1, Part = N / Grain * (Use / Scale) / (All / Scale).

%! {O} bears {Grains} grains of the price of this kit.
kit_grains(O, K, Grains) :- itemised(O), tried_kit(panel, O, K),
    Grains = #sum { Part, M : in_kit(panel, O, K, M), bears_price(O, M, Part) }.

%! {O} as {Tier} fits the budget with this kit, whose part takes {Grains} grains, and has {Points} points.
lot((O, Tier, K), N / Grain + Grains, Points * Share) :- grain(Budget, Grain), kit_gain(O, K, Points),
    kit_grains(O, K, Grains), kit_price(panel, O, K, Price), offer(O, Tier, N, Share), Price <= Budget - N.

%! {O} may be left out while this kit is paid for, and still bears {Grains} grains of its price.
lot((O, left_out, K), Grains, 0) :- kit_grains(O, K, Grains), not forced(O).

%! Of the mitigations that serve {O}, the plan pays for just this kit.
in_force(O, K) :- kit_grains(O, K, _), pays(own, M) : in_kit(panel, O, K, M);
    not pays(own, M) : serves(panel, M, O), not in_kit(panel, O, K, M).

%! The plan has {O} as {Tier}, with this kit.
lot_taken((O, Tier, K)) :- lot((O, Tier, K), _, _), takes(own, O, Tier), in_force(O, K).

%! The plan leaves {O} out, and pays for this kit.
lot_taken((O, left_out, K)) :- lot((O, left_out, K), _, _), not takes(own, O, _), in_force(O, K).

%! The kits of {O} are itemised, so take back what {E} earns it.
merit(own, shortcut(undone, (O, E, Area, S)), -Share * S * W) :- itemised(O), earns(own, O, E, Area, S, Share),
    weighs(panel, Area, W).

%! The kits of {O} are itemised, so give the {Gain} of the lot that the plan has, all at once.
merit(own, shortcut(lot_gain, (O, Tier, K)), Gain) :- itemised(O), lot((O, Tier, K), _, Gain), lot_taken((O, Tier, K)).

%! With this kit, {O} gives away at least {Regret} against its best bargain.
regret(O, K, Regret) :- going_rate(Rate, Fine, _), bargain(Rate, O, Best), kit_grains(O, K, _), lot((O, _, K), _, _),
    Regret = #min { Best - Gain + Grains * Rate / Fine : lot((O, _, K), Grains, Gain) }.

%! Charge the {Regret} of a kit as soon as it is paid for.
merit(own, shortcut(kit_regret, (O, K)), -Regret) :- regret(O, K, Regret), in_force(O, K).

%! Give that {Regret} back with the lot, which has it among its own charges.
merit(own, shortcut(kit_regret, (O, Tier, K)), Regret) :- regret(O, K, Regret), lot_taken((O, Tier, K)).
