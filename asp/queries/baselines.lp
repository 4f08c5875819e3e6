% Two decisions that need no discussion: a vote, and that of the best lone expert.
% The views are those before any talk. decides(A, O, Tier) is what A would choose alone. true_total/2 and
% truly_barred/1 come from all the evidence together.
% Reads:   decides/3, expert/1, favours/2, offer/4, option/1, true_total/2, truly_barred/1
% Derives: best_expert/1, blunders/1, elected/1, merit/2, votes/2

%! {O} is the favourite of {N} experts.
votes(O, N) :- option(O), N = #count { A : expert(A), favours(A, O) }.

%! {O} has the most votes.
elected(O) :- votes(O, N), N > 0, N >= K : votes(_, K).

%! {A}'s choice includes {O}, which all the evidence bars.
blunders(A) :- decides(A, O, _), truly_barred(O).

%! By all the evidence, {A}'s choice is worth {N} points.
merit(A, (1, N)) :- expert(A), decides(A, _, _), not blunders(A),
    N = #sum { Points * Share / 100, O : decides(A, O, Tier), offer(O, Tier, _, Share), true_total(O, Points) }.

%! {A} chooses nothing.
merit(A, (0, 0)) :- expert(A), not decides(A, _, _).

%! {A} chooses what is barred.
merit(A, (-1, 0)) :- blunders(A).

%! No expert alone does better than {A}, nor as well with an earlier name.
best_expert(A) :- merit(A, M), (M, B) >= (K, A) : merit(B, K).
