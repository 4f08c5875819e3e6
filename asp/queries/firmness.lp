% How firm a decision is: the fewest claims whose loss would unseat it.
% It is solved with challenge.lp, which picks a rival. The offers that were adopted are given as adopted(O, Tier), and the mitigations that
% were bought in each run N so far as bought_in(N, M).
% Reads:   adopted/2, attacks/2, bears/4, bought_in/2, briefed/2, challenges/2, championed/1, cheapest/3, departs/1,
%          expert/1, hazard/4, logged/3, matches/1, mitigation/2, must_answer/3, near_plans_only/0, no_plan/0,
%          panel_weight/2, pick/2, rests_on/2, same_origin/2, says/3, split_budget/0, story_fluent/1, tabled/3,
%          tried_loss/2, trouble/3, upset/0, witnessed/2
% Derives: entangled/1, gone/1, held/3, held_back/1, held_pays/2, held_plan/2, in_reserve/1, lost/1, plain/3, queued/4,
%          sworn/3, tabled/1, unseated/0, withdrawn/1

#const fewest_losses = 2.
#const earliest_losses = 1.

%! The claim {C} may be lost.
{ lost(C) } :- tabled(_, _, C), not logged(_, _, withdraw(C)).

%! {C} is lost.
gone(C) :- lost(C).

%! {C} goes with its premise {P}.
gone(C) :- gone(P), rests_on(C, P), tabled(_, _, C).

%! {C} is gone, as if withdrawn.
withdrawn(C) :- gone(C).

%! Nobody said {E}, which the claim {D} beats.
held_back(E) :- briefed(_, E), not tabled(_, _, E), challenges(D, E), not challenges(E, D), tabled(_, _, D).

%! Once claims are lost, {E} may be said after all. A run has to bear that out.
{ tabled(E) } :- held_back(E), lost(_).

%! What each expert, such as {A}, has of {F} from the story is worked out.
sworn(A, A, F) :- expert(A), story_fluent(F).

%! Nobody gave the testimony {E}, which {A} could give.
in_reserve(E) :- witnessed(A, E), expert(A), not tabled(_, _, E).

%! The testimony {E} may be lost too.
{ lost(E) } :- in_reserve(E).

%! {C}, which speaks of {F}, is lost, so the witness who has {E} speaks up in its place.
tabled(E) :- in_reserve(E), not lost(E), says(E, F, _), lost(C), says(C, F, _).

%! {C} takes part in something besides a sum.
entangled(C) :- tabled(_, _, C),
    #count { 1 : says(C, _, _); 1 : hazard(C, _, _, _); 1 : mitigation(C, _); 1 : attacks(C, _);
             1 : attacks(_, C); 1 : same_origin(C, _); 1 : rests_on(C, _); 1 : rests_on(_, C);
             1 : challenges(C, _); 1 : challenges(_, C); 1 : logged(_, _, withdraw(C)) } > 0.

%! {C} only adds {S} points, with weight {W}, to {O}.
plain(C, O, S * W) :- tabled(_, _, C), not entangled(C), bears(C, O, Area, S), panel_weight(Area, W),
    #count { P, Other, Z : bears(C, P, Other, Z) } = 1.

%! {C} is number {K} among the plain claims on its side of {O}, the heaviest first.
queued(C, O, N / |N|, K) :- plain(C, O, N), N != 0,
    K = #count { D : plain(D, O, M), M * (N / |N|) > 0, (-|M|, D) < (-|N|, C) }.

%! {C} is lost only after {D}, which weighs no less. This spares the search every reordering of plain claims.
:- lost(C), queued(C, O, Side, K), queued(D, O, Side, K - 1), not lost(D).

%! The adopted offers are held against the rival, {O} as {Tier} among them.
held(adopted, O, Tier) :- adopted(O, Tier), not championed(_).

%! The set {G} is held with only the mitigations that it needs.
held_plan((G, needed), G) :- held(G, _, _).

%! The set {G} is held with the cheapest answer to each trouble.
held_plan((G, cheapest), G) :- held(G, _, _), mitigation(_, _).

%! The set {G} is held with the mitigations of run {N}.
held_plan((G, run(N)), G) :- held(G, _, _), bought_in(N, _).

%! {M} is the cheapest answer to {R}, which has to be answered for {O}.
held_pays((G, needed), M) :- held(G, O, _), must_answer(panel, R, O), cheapest(panel, M, R).

%! {M} is the cheapest answer to {R}, a trouble of {O}.
held_pays((G, cheapest), M) :- held(G, O, _), trouble(panel, R, O), cheapest(panel, M, R).

%! {M} was bought in run {N}.
held_pays((G, run(N)), M) :- held(G, _, _), bought_in(N, M).

%! The rival beats the adopted offers, or they can no longer be had.
unseated :- upset, not championed(_).

%! To unseat one option it is enough to draw level.
unseated :- not split_budget, departs(adopted), not no_plan, matches(I) : held_plan(I, adopted).

%! A split only has to draw level if it leaves out {O}, the last name on which the two differ.
unseated :- split_budget, not no_plan, held(adopted, O, Tier), not pick(O, Tier), matches(I) : held_plan(I, adopted);
    #count { P, Other : pick(P, Other), not adopted(P, Other), (P, Other) > (O, Tier) } = 0.

%! The loss has to unseat the decision.
:- not unseated.

%! Lose as few claims as possible.
:~ lost(C). [1@fewest_losses, C]

%! Of as many claims, lose the earliest.
:~ lost(C), tabled(T, _, C), T <= U : tabled(U, _, C). [T@earliest_losses, C]

%! The loss is not that of attempt {I}, which was played and changed nothing.
:- tried_loss(I, _), lost(C) : tried_loss(I, C); tried_loss(I, C) : lost(C).

%! The whole search took too long, so a rival may drop only one adopted offer.
:- near_plans_only, #count { O : adopted(O, Tier), not pick(O, Tier) } > 1.

%! The whole search took too long, so a rival may add only one offer.
:- near_plans_only, #count { O : pick(O, Tier), not adopted(O, Tier) } > 1.

%! Of rivals for the same loss, prefer a plan to none.
:~ no_plan. [1@earliest_losses - 1]
