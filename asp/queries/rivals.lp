% The smallest change of one kind that makes an option win. It is solved with firmness.lp, which picks the rival plan.
% championed(O) is the option, and lever(Kind) the kind: claims to lose, one area's weight, or points to add.
% A number is built from powers of two, K. In a split, plan_to_beat(I, O, Tier) gives each plan I that is known.
% Reads:   bears/4, championed/1, counts/5, depends_on/2, eligible/2, hazard/4, lever/1, lost/1, offer/4,
%          panel_weight/2, pick/2, plan_to_beat/3, split_budget/0, weighs/3
% Derives: adds/3, size/1, stakes/1, step/1, tilted/2, unseated/0

#const least_change = 3.
#const first_area = 0.

%! The constraints below say when {O} has won.
unseated :- championed(O).

%! The rival plan has {O}.
:- championed(O), not pick(O, _).

%! Claims are lost only if that is the kind of change.
:- lost(_), not lever(claims).

%! All the points, for and against, come to {N}.
stakes(N) :- lever(weight; points), N = #sum { |S * W|, E, O, Area, S : bears(E, O, Area, S), panel_weight(Area, W);
    S * W, R, O, Area, risk : hazard(R, O, Area, S), panel_weight(Area, W) }.

%! A change may be by 1.
size(1) :- stakes(_).

%! A change may be by twice {K}, since {K} is no more than the stakes, {N}, or is small.
size(2 * K) :- size(K), stakes(N), K <= N + 16, K < 1000000.

%! The change includes a step of {K}.
{ step(K) } :- size(K).

%! One area's weight goes up or down.
1 { tilted(Area, (1; -1)) : panel_weight(Area, _) } 1 :- lever(weight).

%! The weight of {Area}, which is {W}, does not fall below 0.
:- tilted(Area, -1), panel_weight(Area, W), #sum { K : step(K) } > W.

%! {E} is worth {S} to {O}, with the weight {W}.
adds(O, (E, Area, S), S * W) :- counts(panel, E, O, Area, S), weighs(panel, Area, W).

%! {E} is worth {S} to {O}, and the weight of {Area} moves by {K}.
adds(O, (E, Area, S, K), S * K * Way) :- counts(panel, E, O, Area, S), tilted(Area, Way), step(K),
    K < 1000000 / (|S| + 1).

%! A step of {K} in the weight of {Area} would make {E} worth too much to count.
:- counts(panel, E, _, Area, S), tilted(Area, _), step(K), K >= 1000000 / (|S| + 1).

%! {O} gains {K} points.
adds(O, K, K) :- lever(points), championed(O), step(K).

%! {O} has more points than each other eligible option, {P}.
:- championed(O), eligible(panel, P), P != O, not split_budget,
    #sum { N, O, X : adds(O, X, N); -N, P, X : adds(P, X, N) } <= 0.

%! The rival split is worth more than the plan {I}, if all of that is still eligible.
:- split_budget, plan_to_beat(I, _, _), eligible(panel, P) : plan_to_beat(I, P, _);
    #sum { Share * N, rival, O, X : pick(O, Tier), offer(O, Tier, _, Share), adds(O, X, N);
           -Share * N, I, O, X : plan_to_beat(I, O, Tier), offer(O, Tier, _, Share), adds(O, X, N) } <= 0.

%! In a split, {O} earns its share only with points of its own, or as what another depends on.
:- split_budget, championed(O), not depends_on(_, O), #sum { N, X : adds(O, X, N) } <= 0.

%! Change the number by as little as possible.
:~ step(K). [K@least_change, K]

%! Of two changes of one size, take that of the first area by name.
:~ tilted(Area, _), panel_weight(Other, _), Other < Area. [1@first_area, Other]
