% Why an option cannot be chosen in a view.
% The budget is the panel's worry: an expert heeds it only once the Critic or the Integrator has brought it up.
% Reads:   affordable/2, bears_up_to/2, budget/1, fails/3, flagged/1, logged/3, mind/2, official/1, option/1, outlook/1,
%          remedy/3, rules_out/2, searching/0, threat/5, turns_out/2, unproven/3
% Derives: barred/3, eligible/2, heeds_budget/1, out_for_panel/1

%! For {V}, {O} is ruled out.
barred(V, O, ruled_out) :- outlook(V), rules_out(V, O).

%! For {V}, {O} fails {Q}.
barred(V, O, fails(Q)) :- outlook(V), fails(V, O, Q).

%! The official view {V} heeds the budget.
heeds_budget(V) :- official(V), budget(_).

%! The Critic has held {A} to the budget.
heeds_budget(V) :- mind(V, A), flagged(overlooked_constraint(A, _, over_budget)).

%! The Integrator has said that an option costs more than the budget, and {A} has heard it.
heeds_budget(V) :- mind(V, A), logged(_, integrator, out(_, over_budget)).

%! {V} heeds the budget, and no offer of {O} fits it.
barred(V, O, over_budget) :- heeds_budget(V), option(O), not affordable(V, O), not searching.

%! {V} is an official view, and in it {O} is not known to meet {Q}.
barred(V, O, unknown(Q)) :- official(V), unproven(V, O, Q), not turns_out(fit(O), met).

%! For {V}, nothing answers {R}, a risk of {O} of severity {S}, and only {N} can be borne.
barred(V, O, too_risky(R)) :- threat(V, R, O, _, S), not remedy(V, _, R), bears_up_to(V, N), S > N.

%! The Integrator has said that {O} is out, which it is if the warnings in doubt stand, and {A} has heard it.
barred(V, O, ruled_out) :- mind(V, A), turns_out(_, stands), logged(_, integrator, out(O, _)),
    1 { rules_out(panel, O); fails(panel, O, _) }.

%! For {V}, nothing bars {O}.
eligible(V, O) :- outlook(V), option(O), not barred(V, O, _).

%! For the panel, {O} is ruled out, fails a requirement or costs more than the budget.
out_for_panel(O) :- barred(panel, O, (ruled_out; over_budget; fails(_))).
