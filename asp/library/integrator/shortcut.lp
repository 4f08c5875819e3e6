% A short cut through the search for the best of many offers. It changes no plan's worth: its charges add up to
% nothing. They put a price in points on money, so that the solver sees at once what each lot gives away against the
% option's best bargain, and drops a plan as soon as that is too much. Points here are in hundredths.
% A lot is an offer with the kit of mitigations that goes with it, or with any if the kits are not itemised.
% Reads:   at_stake/6, best_kit/3, budget/1, earns/6, eligible/2, estimate/2, forced/1, in_kit/4, kit_merit/4,
%          least_price/2, mitigation/2, offer/4, pays/2, planning/0, price_tag/2, serves/3, split_budget/0, takes/3,
%          tried_kit/3, weighs/3
% Derives: bargain/3, bears_price/3, ceiling/2, fineness/1, going_rate/3, grain/2, hopeful/2, itemised/1, left_over/1,
%          lot/3, lot_taken/1, merit/3, priced/2, trial_rate/3, yields/2

#const few_offers = 24.
#const grains_in_budget = 10000.
#const rates_tried = 80.

%! {O} is eligible for a split, with {N} points taken alone. A search is given this, as it has no one figure.
hopeful(O, N) :- split_budget, eligible(panel, O), estimate(O, N).

%! A budget of {Budget} is being split among many offers, and is counted in grains of {Grain}.
grain(Budget, Grain) :- planning, split_budget, budget(Budget), Grain = Budget / grains_in_budget + 1,
    #count { O, Tier : offer(O, Tier, _, _), hopeful(O, _) } > few_offers.

%! Every kit has been tried for {O}, and no other mitigation touches it.
itemised(O) :- grain(_, _), hopeful(O, _), tried_kit(panel, O, with(_, _)),
    serves(panel, M, O) : at_stake(panel, M, O, _, _, scored), mitigation(M, _).

%! {O} yields {Yield} for its money, on a scale from 1 to 100 that favours those likely to be funded.
yields(O, Yield) :- itemised(O), hopeful(O, N), least_price(O, Price), grain(_, Grain),
    All = #count { P : hopeful(P, _) }, Rank = #count { P : hopeful(P, K), least_price(P, Other),
        K * 100 / (Other / Grain + 1) < N * 100 / (Price / Grain + 1) },
    Yield = (Rank * 10 / All + 1) ** 2.

%! {M} serves {O}, which bears {Part} of its price, by what it yields.
bears_price(O, M, Part) :- yields(O, Yield), serves(panel, M, O), price_tag(M, N), grain(Budget, Grain), N <= Budget,
    All = #sum { Y, P : yields(P, Y), serves(panel, M, P) }, Part = N / Grain * Yield / All.

%! {O} as {Tier} fits the budget, takes {Grains} grains of it, and gains {Gain} at the most.
lot((O, Tier, any_kit), Grains, Gain) :- grain(Budget, Grain), hopeful(O, Points), not itemised(O),
    offer(O, Tier, N, Share), N <= Budget, Grains = N / Grain, Gain = Points * Share.

%! {O} as {Tier} fits the budget with this kit, takes {Grains} grains of it, and gains {Gain}.
lot((O, Tier, K), Grains, Gain) :- grain(Budget, Grain), itemised(O), kit_merit(panel, O, K, (Less, Price, _, _)),
    offer(O, Tier, N, Share), Price <= Budget - N, Gain = (Points + Best - Less) * Share,
    hopeful(O, Points), best_kit(panel, O, L), kit_merit(panel, O, L, (Best, _, _, _)),
    Grains = #sum { N / Grain; Part, M : in_kit(panel, O, K, M), bears_price(O, M, Part) }.

%! The plan has {O} as {Tier}.
lot_taken((O, Tier, any_kit)) :- lot((O, Tier, any_kit), _, _), takes(own, O, Tier).

%! The plan has {O} as {Tier}, and of the mitigations that serve it just this kit.
lot_taken((O, Tier, K)) :- lot((O, Tier, K), _, _), itemised(O), takes(own, O, Tier),
    pays(own, M) : in_kit(panel, O, K, M); not pays(own, M) : serves(panel, M, O), not in_kit(panel, O, K, M).

%! All the gains come to {Sum}, so within 32 bits a point can have {Fine} parts, and all prices can be added up.
fineness(Fine) :- grain(_, _), Sum = #sum { |Gain|, Lot : lot(Lot, _, Gain) },
    Fine = 1000000000 / (Sum + 1), #count { Lot : lot(Lot, _, _) } <= Fine.

%! Trial {K} prices a grain at {Rate} of a point's {Fine} parts, so the budget's {Grains} grains are worth {Worth}.
trial_rate(Rate, Fine, Worth) :- grain(Budget, Grain), fineness(Fine), Grains = Budget / Grain, Grains > 0,
    K = 0..rates_tried, Rate = 1000000000 / rates_tried / rates_tried * K * K / Grains, Worth = Grains * Rate / Fine.

%! At {Rate}, the best bargain that {O} offers gains {Best} more than its price.
bargain(Rate, O, Best) :- trial_rate(Rate, Fine, _), lot((O, _, _), _, _),
    Best = #max { Gain - Grains * Rate / Fine : lot((O, _, _), Grains, Gain); 0 : not forced(O) }.

%! At {Rate}, no plan gains more than {Most}, which is the budget's {Worth}, and every best bargain.
ceiling(Most, Rate) :- trial_rate(Rate, _, Worth), Most = #sum { Worth; Best, O : bargain(Rate, O, Best) }.

%! Of the rates tried, {Rate} gives the lowest ceiling.
going_rate(Rate, Fine, Worth) :- trial_rate(Rate, Fine, Worth), (_, Rate) = #min { (Most, R) : ceiling(Most, R) }.

%! The plan has {Lot}, which at the going rate has a price of {Price}.
priced(Lot, Price) :- going_rate(Rate, Fine, _), lot(Lot, Grains, _), lot_taken(Lot), Price = Grains * Rate / Fine.

%! The plan pays for {M} without {O}, whose part of it has a price of {Price} at the going rate.
priced(part(O, M), Price) :- going_rate(Rate, Fine, _), bears_price(O, M, Part), pays(own, M), not takes(own, O, _),
    Price = Part * Rate / Fine.

%! {Part}, a power of two, may be a part of what is left of the budget's {Worth}.
{ left_over(Part) } :- going_rate(_, _, Worth), Part = 2 ** (0..29), Part <= Worth.

%! The prices of what is picked and what is left over make up the budget's {Worth}.
:- going_rate(_, _, Worth), #sum { Price, X : priced(X, Price); Part : left_over(Part) } < Worth.

%! Charge {Price}, the price of {X}.
merit(own, shortcut(lot_price, X), -Price) :- priced(X, Price).

%! The plan has a lot of {O}: charge the {Best} of its best bargain.
merit(own, shortcut(lot_picked, (O, Tier, K)), -Best) :- lot_taken((O, Tier, K)), going_rate(Rate, _, _),
    bargain(Rate, O, Best).

%! {O} is not picked: charge the {Best} of its best bargain.
merit(own, shortcut(passed_over, O), -Best) :- going_rate(Rate, _, _), bargain(Rate, O, Best), not takes(own, O, _).

%! Charge {Part}, which is left over.
merit(own, shortcut(left_over, Part), -Part) :- left_over(Part).

%! Give back {Most}, the budget's worth and all the best bargains, which is what those charges come to.
merit(own, shortcut(given_back, Rate), Most) :- going_rate(Rate, _, _), ceiling(Most, Rate).

%! The kits of {O} are itemised, so take back what {E} earns it.
merit(own, shortcut(undone, (O, E, Area, S)), -Share * S * W) :- itemised(O), earns(own, O, E, Area, S, Share),
    weighs(panel, Area, W).

%! The kits of {O} are itemised, so give the {Gain} of the lot that the plan has, all at once.
merit(own, shortcut(lot_gain, (O, Tier, K)), Gain) :- itemised(O), lot((O, Tier, K), _, Gain), lot_taken((O, Tier, K)).
