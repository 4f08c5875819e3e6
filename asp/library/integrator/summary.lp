% How the Integrator sums up a round: what is out and why, and what leads and by what.
% Reads:   all_heard/0, barred/3, believes/3, counts/5, eligible/2, gap/1, goes_by/4, in_front/2, integrating/0,
%          last_action/2, logged/3, option/1, out_for_panel/1, passes/4, presumed/1, remedy/3, split_budget/0,
%          threshold/3, total/3, vetoes/3, weighs/3
% Derives: declared_out/2, lead_over/3, mainstay/2, move/2, muted/1, out_because/2, summary_changed/0, summing_up/1,
%          wording/2

%! For the panel, {O} is barred outright: {Reason}.
out_because(O, Reason) :- barred(panel, O, Reason), Reason = (ruled_out; over_budget; fails(_)).

%! Everyone has been heard, {O} is not known to meet {Q}, and the answer would not change the decision.
out_because(O, unknown(Q)) :- all_heard, barred(panel, O, unknown(Q)), not out_for_panel(O),
    not gap(unknown_requirement(O, Q)).

%! The Integrator said in turn {T} that {O} is out, and has not taken that back.
declared_out(O, Reason) :- logged(T, integrator, out(O, Reason)), U < T : logged(U, integrator, readmit(O)).

%! {O} is out, and the Integrator has not said so for this reason.
move(integrator, out(O, Reason)) :- integrating, out_because(O, Reason), not declared_out(O, Reason).

%! The Integrator has said that {O} is out, and nothing bars it now.
move(integrator, readmit(O)) :- integrating, declared_out(O, _), eligible(panel, O).

%! {O} is in front, with {N} points, and the Integrator has the floor.
move(integrator, ahead(O, N)) :- integrating, in_front(panel, O), total(panel, O, N).

%! The Integrator has reported {G}, which is still open and is more than an area that nobody has spoken of.
move(integrator, remind(G)) :- integrating, gap(G), logged(_, integrator, report(G)),
    #false : G = unheard(_, _).

%! The Integrator has the floor, and says {Move}.
summing_up(Move) :- integrating, move(integrator, Move).

%! {O} is out if the warnings in doubt stand, and the choice is the same if they do not: grounds({G})
wording(out(O, ruled_out), by(0, O, G)) :- summing_up(out(O, ruled_out)), G = rules_out(panel, O),
    goes_by(panel, F, _, C), presumed((C; line(C, F))).

%! {O} is out, as nothing answers {R}: grounds({G})
wording(out(O, ruled_out), by(1, R, G)) :- summing_up(out(O, ruled_out)), vetoes(panel, R, O), not remedy(panel, _, R),
    G = vetoes(panel, R, O).

%! {O} is out: grounds({G})
wording(out(O, ruled_out), by(2, O, G)) :- summing_up(out(O, ruled_out)), G = rules_out(panel, O).

%! {O} is out, as it fails {Q}: {F} is {X}.
wording(out(O, fails(Q)), by(1, F, X)) :- summing_up(out(O, fails(Q))), threshold(Q, Attribute, Test), F = (O, Attribute),
    believes(panel, F, X), not passes(panel, O, Attribute, Test).

%! {O} is out, as it fails {Q}: grounds({G})
wording(out(O, fails(Q)), by(2, O, G)) :- summing_up(out(O, fails(Q))), G = fails(panel, O, Q).

%! {O} is out, as it costs more than the budget.
wording(out(O, over_budget), by(1, O, O)) :- summing_up(out(O, over_budget)).

%! {O} cannot be chosen while it is not known to meet {Q}.
wording(out(O, unknown(Q)), by(1, O, Q)) :- summing_up(out(O, unknown(Q))).

%! {O} is summed up, and nothing counts for it more than {E} does.
mainstay(O, E) :- summing_up(ahead(O, _)), counts(panel, _, O, _, _),
    (_, E) = #min { (-S * W, D) : counts(panel, D, O, Area, S), weighs(panel, Area, W), S * W > 0 }.

%! {O} is summed up, and the best of its eligible rivals is {P}, {Lead} points behind.
lead_over(O, P, Lead) :- summing_up(ahead(O, N)), not split_budget,
    (Lead, P) = #min { (N - K, Other) : total(panel, Other, K), eligible(panel, Other), Other != O }.

%! {O} is level with {P}, on {N} points.
wording(ahead(O, N), by(1, P, P, 0)) :- summing_up(ahead(O, N)), lead_over(O, P, 0).

%! {O} leads with {N} points, {Lead} more than {P}, mainly because of {E}.
wording(ahead(O, N), by(2, E, P, Lead)) :- summing_up(ahead(O, N)), lead_over(O, P, Lead), mainstay(O, E).

%! {O} leads with {N} points, {Lead} more than {P}.
wording(ahead(O, N), by(3, P, P, Lead)) :- summing_up(ahead(O, N)), lead_over(O, P, Lead).

%! {O} is the only option that can be chosen, with {N} points.
wording(ahead(O, N), by(4, O, O, 0)) :- summing_up(ahead(O, N)), not split_budget, option(P), P != O.

%! {O} is worth funding, with {N} points, mainly because of {E}.
wording(ahead(O, N), by(5, E, O, 0)) :- summing_up(ahead(O, N)), split_budget, N > 0, mainstay(O, E).

%! The Integrator says {Move}, which it did not say last time and which is no mere reminder.
summary_changed :- summing_up(Move), last_action(integrate, T), not logged(T, integrator, Move),
    #false : Move = remind(_).

%! {O} was in front when the Integrator last spoke, and no longer is.
summary_changed :- integrating, last_action(integrate, T), logged(T, integrator, ahead(O, _)), not in_front(panel, O).

%! {Move} would only repeat the Integrator's last summary.
muted(Move) :- summing_up(Move), not summary_changed.

%! {P} is said to be level with {O}, which need not be said again of {O}.
muted(ahead(O, N)) :- summing_up(ahead(O, N)), lead_over(O, P, 0), lead_over(P, O, 0), P < O.
