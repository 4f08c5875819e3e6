% How firm a decision is: the fewest claims whose loss would unseat it.
% The plan picked here is a rival. The plan that was adopted is given as adopted(O, Tier).
% Reads:   adopted/2, attacks/2, bears/4, budget/1, counts/5, eligible/2, first_said/2, hazard/4, logged/3,
%          mitigation/2, offer/4, panel_weight/2, pick/2, rests_on/2, same_origin/2, says/3, split_budget/0,
%          surcharge/4, weighs/3
% Derives: chosen/1, entangled/1, gone/1, lead_needed/1, lost/1, plain/3, planning/0, queued/4, saves/1, swing/3,
%          unseated/0, withdrawn/1

#const fewest_losses = 2.
#const earliest_losses = 1.

%! Rival plans are worked out.
planning.

%! The claim {C} may be lost.
{ lost(C) } :- first_said(C, _), not logged(_, _, withdraw(C)).

%! {C} is lost.
gone(C) :- lost(C).

%! {C} goes with its premise {P}.
gone(C) :- gone(P), rests_on(C, P), first_said(C, _).

%! {C} is gone, as if withdrawn.
withdrawn(C) :- gone(C).

%! The scenario's constraints on what is chosen bind the rival plan, which has {O}.
chosen(O) :- pick(O, _).

%! {C} takes part in something besides a sum.
entangled(C) :- first_said(C, _),
    #count { 1 : says(C, _, _); 1 : hazard(C, _, _, _); 1 : mitigation(C, _); 1 : attacks(C, _);
             1 : attacks(_, C); 1 : same_origin(C, _); 1 : rests_on(C, _); 1 : rests_on(_, C);
             1 : logged(_, _, withdraw(C)) } > 0.

%! {C} only adds {S} points, with weight {W}, to {O}.
plain(C, O, S * W) :- first_said(C, _), not entangled(C), bears(C, O, Area, S), panel_weight(Area, W),
    #count { P, Other, Z : bears(C, P, Other, Z) } = 1.

%! {C} is number {K} among the plain claims on its side of {O}, the heaviest first.
queued(C, O, N / |N|, K) :- plain(C, O, N), N != 0,
    K = #count { D : plain(D, O, M), M * (N / |N|) > 0, (-|M|, D) < (-|N|, C) }.

%! {C} is lost only after {D}, which weighs no less. This spares the search every reordering of plain claims.
:- lost(C), queued(C, O, Side, K), queued(D, O, Side, K - 1), not lost(D).

%! In the rival plan, {O} gains {Share} per cent of its points.
swing(O, rival, Share) :- pick(O, Tier), offer(O, Tier, _, Share), split_budget.

%! In the adopted plan, {O} gains {Share} per cent of its points.
swing(O, adopted, -Share) :- adopted(O, Tier), offer(O, Tier, _, Share), split_budget.

%! The rival option is {O}.
swing(O, rival, 1) :- pick(O, _), not split_budget, not adopted(O, full).

%! The adopted option is {O}.
swing(O, adopted, -1) :- adopted(O, _), not split_budget.

%! To unseat one option it is enough to draw level.
lead_needed(0) :- not split_budget, swing(_, rival, _).

%! A split is unseated by a rival that is worth more.
lead_needed(1) :- split_budget.

%! The rival split costs at least {Saving} less than the adopted one.
saves(Saving) :- split_budget, Saving = 0..1,
    #sum { N, adopted, O : adopted(O, Tier), offer(O, Tier, N, _);
           -N, rival, O : pick(O, Tier), offer(O, Tier, N, _);
           N, adopted, M, mitigation : adopted(O, _), surcharge(panel, O, M, N);
           -N, rival, M, mitigation : pick(O, _), surcharge(panel, O, M, N) } >= Saving.

%! A cheaper split only has to draw level.
lead_needed(0) :- saves(1).

%! A split that is no dearer only has to draw level if it leaves out {O}, the last name on which the two differ.
lead_needed(0) :- saves(0), adopted(O, Tier), not pick(O, Tier),
    #count { P, Other : pick(P, Other), not adopted(P, Other), (P, Other) > (O, Tier) } = 0.

%! The rival plan overtakes the adopted one.
unseated :- lead_needed(N),
    #sum { K * S * W, Plan, O, E, Area, S :
           swing(O, Plan, K), counts(panel, E, O, Area, S), weighs(panel, Area, W) } >= N.

%! {O} was adopted, and is no longer eligible.
unseated :- adopted(O, _), not eligible(panel, O).

%! The adopted plan now needs dearer mitigations than the budget allows.
unseated :- budget(Budget),
    #sum { N, O : adopted(O, Tier), offer(O, Tier, N, _);
           N, M, mitigation : adopted(O, _), surcharge(panel, O, M, N) } > Budget.

%! The loss has to unseat the decision.
:- not unseated.

%! Lose as few claims as possible.
:~ lost(C). [1@fewest_losses, C]

%! Of as many claims, lose the earliest.
:~ lost(C), first_said(C, T). [T@earliest_losses, C]
