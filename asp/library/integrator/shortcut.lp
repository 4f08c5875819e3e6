% A short cut through the search for the best of many offers. It changes no plan's cost: its four kinds of charge add
% up to nothing. They put a price in points on money, so that the solver sees at once what each pick gives away
% against the option's best bargain, and drops a plan as soon as that is too much. Points here are in hundredths.
% Reads:   budget/1, clash/1, deciding/0, eligible/2, forced/1, offer/4, pick/2, split_budget/0, total/3
% Derives: bargain/3, ceiling/2, fineness/1, going_rate/3, grain/2, left_over/1, lot/4, priced/3, trial_rate/3

#const few_offers = 24.
#const grains_in_budget = 10000.
#const rates_tried = 50.

%! A budget of {Budget} is being split among many offers, and is counted in grains of {Grain}.
grain(Budget, Grain) :- deciding, split_budget, budget(Budget), not clash(_), Grain = Budget / grains_in_budget + 1,
    #count { O, Tier : offer(O, Tier, _, _), eligible(panel, O) } > few_offers.

%! The eligible option {O} as {Tier} fits the budget, takes {Grains} grains of it, and gains {Gain}.
lot(O, Tier, Grains, Gain) :- grain(Budget, Grain), eligible(panel, O), offer(O, Tier, N, Share), N <= Budget,
    total(panel, O, Points), Grains = N / Grain, Gain = Points * Share.

%! All the gains come to {Sum}, so within 32 bits a point can have {Fine} parts, and all prices can be added up.
fineness(Fine) :- grain(_, _), Sum = #sum { |Gain|, O, Tier : lot(O, Tier, _, Gain) },
    Fine = 1000000000 / (Sum + 1), #count { O, Tier : lot(O, Tier, _, _) } <= Fine.

%! Trial {K} prices a grain at {Rate} of a point's {Fine} parts, so the budget's {Grains} grains are worth {Worth}.
trial_rate(Rate, Fine, Worth) :- grain(Budget, Grain), fineness(Fine), Grains = Budget / Grain, Grains > 0,
    K = 0..rates_tried, Rate = 1000000000 / rates_tried / rates_tried * K * K / Grains, Worth = Grains * Rate / Fine.

%! At {Rate}, the best bargain that {O} offers gains {Best} more than its price.
bargain(Rate, O, Best) :- trial_rate(Rate, Fine, _), lot(O, _, _, _),
    Best = #max { Gain - Grains * Rate / Fine : lot(O, _, Grains, Gain); 0 : not forced(O) }.

%! At {Rate}, no plan gains more than {Most}, which is the budget's {Worth}, and every best bargain.
ceiling(Most, Rate) :- trial_rate(Rate, _, Worth), Most = #sum { Worth; Best, O : bargain(Rate, O, Best) }.

%! Of the rates tried, {Rate} gives the lowest ceiling.
going_rate(Rate, Fine, Worth) :- trial_rate(Rate, Fine, Worth), (_, Rate) = #min { (Most, R) : ceiling(Most, R) }.

%! At the going rate, {O} as {Tier} has a price of {Price}.
priced(O, Tier, Price) :- going_rate(Rate, Fine, _), lot(O, Tier, Grains, _), Price = Grains * Rate / Fine.

%! {Part}, a power of two, may be a part of what is left of the budget's {Worth}.
{ left_over(Part) } :- going_rate(_, _, Worth), Part = 2 ** (0..29), Part <= Worth.

%! The prices of what is picked and what is left over make up the budget's {Worth}.
:- going_rate(_, _, Worth),
    #sum { Price, O : pick(O, Tier), priced(O, Tier, Price); Part : left_over(Part) } < Worth.

%! {O} is picked as {Tier}: charge its price, and the {Best} of its best bargain.
:~ pick(O, Tier), priced(O, Tier, Price), going_rate(Rate, _, _), bargain(Rate, O, Best).
    [Price + Best@prefer_points, O, shortcut]

%! {O} is not picked: charge the {Best} of its best bargain.
:~ going_rate(Rate, _, _), bargain(Rate, O, Best), not pick(O, _). [Best@prefer_points, O, shortcut]

%! Charge {Part}, which is left over.
:~ left_over(Part). [Part@prefer_points, left, over, shortcut]

%! Give back {Most}, the budget's worth and all the best bargains, which is what the other three come to.
:~ going_rate(Rate, _, _), ceiling(Most, Rate). [-Most@prefer_points, given, back, shortcut]
