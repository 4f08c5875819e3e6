% What each option is worth in a view, in points. What is at stake is points or a risk.
% Reads:   bears/4, credits/2, eligible/2, goes_with/3, kit_counts/6, mind/2, mitigation/2, option/1, outlook/1,
%          same_origin/2, scores/5, threat/5, weighs/3
% Derives: at_stake/6, best_total/2, contingent/1, counts/5, favours/2, top/2, total/3

%! {V} credits {E}, which is worth {S} to {O}.
at_stake(V, E, O, Area, S, scored) :- credits(V, E), bears(E, O, Area, S).

%! For {V}, the scenario's rules make {E} worth {S} to {O}.
at_stake(V, E, O, Area, S, scored) :- outlook(V), scores(V, E, O, Area, S).

%! For {V}, {R} is a risk of {O}, of severity {S}.
at_stake(V, R, O, Area, -S, risked) :- threat(V, R, O, Area, S).

%! {E} is a mitigation, has one, or shares its origin, so what it counts for depends on what else does.
contingent(E) :- mitigation(E, _; _, E).

%! {E} has the same origin as {D}.
contingent(E) :- same_origin(E, D).

%! For {V}, {E} is worth {S} to {O}, whatever is bought.
counts(V, E, O, Area, S) :- at_stake(V, E, O, Area, S, _), not contingent(E).

%! For {V}, {E} is worth {S} to {O}, with the mitigations that are bought for it.
counts(V, E, O, Area, S) :- goes_with(V, O, K), kit_counts(V, O, K, E, Area, S).

%! For {V}, all that counts for and against {O}, weighed by area, comes to {N} points.
total(V, O, N) :- outlook(V), option(O), N = #sum { S * W, E, Area, S : counts(V, E, O, Area, S), weighs(V, Area, W) }.

%! For {V}, the highest total of any eligible option is {N}.
best_total(V, N) :- outlook(V), N = #max { K : total(V, O, K), eligible(V, O) }.

%! For {V}, no eligible option has more points than {O}.
top(V, O) :- eligible(V, O), total(V, O, N), best_total(V, N).

%! For {V}, no other eligible option has as many points as {O}.
favours(V, O) :- mind(V, _), top(V, O), #count { P : top(V, P) } = 1.
