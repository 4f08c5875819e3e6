% Keeping totals inside 32 bits. The engine refuses a program in which too_many_points__/1 is derived.
% Reads:   cares/3, endangers/5, evidence/4, risk/4, scores/5, split_budget/0, thinks_cares/4, weight/2
% Derives: derives_points/1, heaviest/1, points_limit/1, too_many_points__/1

%! The largest weight that anyone gives or guesses is {W}.
heaviest(W) :- W = #max { 1; K : weight(_, K), K <= 2147483647; K : cares(_, _, K), K <= 2147483647;
    K : thinks_cares(_, _, _, K), K <= 2147483647 }.

%! Points may add up to {N}: a role doubles a weight, and nothing else multiplies them.
points_limit(N) :- heaviest(W), not split_budget, N = 1000000000 / W.

%! Points may add up to {N}: a split counts them in hundredths, for two plans at once.
points_limit(N) :- heaviest(W), split_budget, N = 10000000 / W.

%! For {V}, the scenario's rules derive more than {N} points.
too_many_points__(N) :- derives_points(V), points_limit(N),
    #sum { |S|, E, O, Area : scores(V, E, O, Area, S); S, R, O, Area : endangers(V, R, O, Area, S);
           |S|, E, O, Area : evidence(E, O, Area, S); S, R, O, Area : risk(R, O, Area, S) } > N.

%! The scenario's rules score an option for {V}.
derives_points(V) :- scores(V, _, _, _, _).

%! The scenario's rules find a risk for {V}.
derives_points(V) :- endangers(V, _, _, _, _).
