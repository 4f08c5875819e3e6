% A short cut through the search for the best of many offers. It changes no plan's worth: its charges add up to
% nothing. They put a price in points on money, so that the solver sees at once what each lot gives away against the
% option's best bargain, and drops a plan as soon as that is too much. Points here are in hundredths.
% A lot is an offer with the kit of mitigations that goes with it, or with any if the kits are not itemised.
% Reads:   budget/1, eligible/2, estimate/2, forced/1, itemised/1, offer/4, planning/0, split_budget/0, takes/3
% Derives: bargain/3, ceiling/2, fineness/1, going_rate/3, grain/2, hopeful/2, left_over/1, lot/3, lot_taken/1, merit/3,
%          priced/2, trial_rate/3

#const few_offers = 24.
#const grains_in_budget = 10000.
#const rates_tried = 80.

%! {O} is eligible for a split, with {N} points taken alone. A search is given this, as it has no one figure.
hopeful(O, N) :- split_budget, eligible(panel, O), estimate(O, N).

%! A budget of {Budget} is being split among many offers, and is counted in grains of {Grain}.
grain(Budget, Grain) :- planning, split_budget, budget(Budget), Grain = Budget / grains_in_budget + 1,
    #count { O, Tier : offer(O, Tier, _, _), hopeful(O, _) } > few_offers.

%! {O} as {Tier} fits the budget, takes {Grains} grains of it, and gains {Gain} at the most.
lot((O, Tier, any_kit), Grains, Gain) :- grain(Budget, Grain), hopeful(O, Points), not itemised(O),
    offer(O, Tier, N, Share), N <= Budget, Grains = N / Grain, Gain = Points * Share.

%! The plan has {O} as {Tier}.
lot_taken((O, Tier, any_kit)) :- lot((O, Tier, any_kit), _, _), takes(own, O, Tier).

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
merit(own, shortcut(passed_over, O), -Best) :- going_rate(Rate, _, _), bargain(Rate, O, Best), not takes(own, O, _),
    not itemised(O).

%! Charge {Part}, which is left over.
merit(own, shortcut(left_over, Part), -Part) :- left_over(Part).

%! Give back {Most}, the budget's worth and all the best bargains, which is what those charges come to.
merit(own, shortcut(given_back, Rate), Most) :- going_rate(Rate, _, _), ceiling(Most, Rate).
