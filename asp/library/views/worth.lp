% What each option is worth in a view, in points.
% Reads:   applies/3, bears/4, credits/2, eligible/2, exposed/5, mind/2, mitigation/2, option/1, outlook/1,
%          same_origin/2, scores/5, weighs/3
% Derives: best_total/2, counts/5, echoes/4, favours/2, top/2, total/3, unneeded/2

%! In {V}, {E} only repeats {D}, which has the same origin and says at least as much.
echoes(V, E, O, S) :- same_origin(E, D), bears(E, O, _, S), bears(D, O, _, Z), S > 0, (Z, E) > (S, D), credits(V, D).

%! In {V}, {E} only repeats {D}, which has the same origin and says at least as much against {O}.
echoes(V, E, O, S) :- same_origin(E, D), bears(E, O, _, S), bears(D, O, _, Z), S < 0, (S, E) > (Z, D), credits(V, D).

%! In {V}, the risk {R} only repeats {D}, which has the same origin and is at least as severe.
echoes(V, R, O, -S) :- same_origin(R, D), exposed(V, R, O, _, S), exposed(V, D, O, _, Z), (Z, R) > (S, D).

%! {V} credits the mitigation {M} and applies it to nothing, so its side effects do not count.
unneeded(V, M) :- credits(V, M), mitigation(M, _), not applies(V, M, _).

%! {V} credits {E}, which is worth {S} to {O} and is neither an echo nor an unneeded mitigation.
counts(V, E, O, Area, S) :- credits(V, E), bears(E, O, Area, S), not echoes(V, E, O, S), not unneeded(V, E).

%! In {V}, the scenario's rules make {E} worth {S} to {O}.
counts(V, E, O, Area, S) :- outlook(V), scores(V, E, O, Area, S).

%! In {V}, nothing answers the risk {R} and it echoes no other, so it costs {O} {S}.
counts(V, R, O, Area, -S) :- exposed(V, R, O, Area, S), not echoes(V, R, O, -S).

%! In {V}, all that counts for and against {O}, weighed by area, comes to {N} points.
total(V, O, N) :- outlook(V), option(O), N = #sum { S * W, E, Area, S : counts(V, E, O, Area, S), weighs(V, Area, W) }.

%! In {V}, the highest total of any eligible option is {N}.
best_total(V, N) :- outlook(V), N = #max { K : total(V, O, K), eligible(V, O) }.

%! In {V}, no eligible option has more points than {O}.
top(V, O) :- eligible(V, O), total(V, O, N), best_total(V, N).

%! In {V}, no other eligible option has as many points as {O}.
favours(V, O) :- mind(V, _), top(V, O), #count { P : top(V, P) } = 1.
