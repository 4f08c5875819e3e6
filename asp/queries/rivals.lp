% The smallest change of one kind that makes an option win. It is solved with firmness.lp, which picks the rival plan.
% championed(O) is the option, and lever(Kind) the kind: claims to lose, one area's weight, or points to add.
% A number is built from powers of two, K. plan_to_beat(I, O, Tier) gives each plan I that a run has chosen.
% Reads:   bears/4, broken/1, championed/1, depends_on/2, earns/6, gains/3, hazard/4, held_plan/2, lever/1, lost/1,
%          option/1, outscores/2, panel_weight/2, pick/2, plan_to_beat/3, split_budget/0
% Derives: held/3, merit/3, size/1, stakes/1, step/1, tilted/2, unseated/0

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

%! {E} is worth {S} to {O} in a plan, and the weight of {Area} moves by {K}.
merit(P, (O, E, Area, S, K), Share * S * K * Way) :- earns(P, O, E, Area, S, Share), tilted(Area, Way),
    step(K), K < 1000000 / (|S| + 1).

%! A step of {K} in the weight of {Area} would make {E} worth too much to count.
:- earns(_, _, E, Area, S, _), tilted(Area, _), step(K), K >= 1000000 / (|S| + 1).

%! {O} gains {K} points.
merit(P, step(K), Share * K) :- lever(points), championed(O), gains(P, O, Share), step(K).

%! {P} is another option than {O}, and is held against it.
held(option(P), P, full) :- championed(O), option(P), P != O, not split_budget.

%! The split {I} has {O} as {Tier}, and is held against the rival.
held(split(I), O, Tier) :- plan_to_beat(I, O, Tier), split_budget.

%! The rival has more points than each plan {I} that is held, if that is still allowed.
:- held_plan(I, _), not broken(I), not outscores(I, 1).

%! In a split, {O} earns its share only with points of its own, or as what another depends on.
:- split_budget, championed(O), not depends_on(_, O),
    #sum { N, X : merit(own, X, N), X = ((O, _, _, _); (O, _, _, _, _); step(_)) } <= 0.

%! Change the number by as little as possible.
:~ step(K). [K@least_change, K]

%! Of two changes of one size, take that of the first area by name.
:~ tilted(Area, _), panel_weight(Other, _), Other < Area. [1@first_area, Other]
