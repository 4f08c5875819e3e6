% Numbers whose sums would not fit in 32 bits. The largest of them takes the blame.
% Reads:   cost/2, evidence/4, points_limit/1, risk/4, tier/4
% Derives: amount_of/2, fault/2, points_of/2

%! {E} brings {S} points.
points_of(evidence(E, O, Area, S), |S|) :- evidence(E, O, Area, S), S <= 2147483647.

%! {R} brings {S} points.
points_of(risk(R, O, Area, S), S) :- risk(R, O, Area, S), S <= 2147483647.

%! with these weights, scores and severities may add up to {Limit} at most; rescale them, say to thousands
fault(Fact, too_many_points(Limit)) :- points_limit(Limit), #sum { N, Other : points_of(Other, N) } > Limit,
    (_, Fact) = #max { (N, Other) : points_of(Other, N) }.

%! {X} costs {N}.
amount_of(cost(X, N), N) :- cost(X, N), N <= 2147483647.

%! {O} costs {N} as {Tier}.
amount_of(tier(O, Tier, N, Share), N) :- tier(O, Tier, N, Share), N <= 2147483647.

%! costs may add up to 2000000000 at most; rescale them and the budget to a larger unit, such as thousands
fault(Fact, too_costly) :- #sum { N, Other : amount_of(Other, N) } > 2000000000,
    (_, Fact) = #max { (N, Other) : amount_of(Other, N) }.
