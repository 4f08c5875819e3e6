% What the Integrator finds missing once everyone has been heard.
% Reads:   all_heard/0, author/2, barred/3, best_total/2, counts/5, declined/2, disputed_fact/2, expert/2, fails/3,
%          fundable/2, in_front/2, integrating/0, last_pass/2, logged/3, official/1, option/1, pivotal/1, relevant/2,
%          requirement/2, says/3, split_budget/0, supposed/2, tabled/1, tabled/3, threshold/3, total/3, unproven/3
% Derives: addressed/2, concerns/2, contender/1, excluded/2, gap/1, move/2, prospect/1, touched_on/2

%! The options are in the running as things stand for the panel.
prospect(panel) :- official(panel).

%! No dispute changes the decision as things stand, but under {X} one might, if a requirement were known to be met.
prospect(supposing(X)) :- supposed(X, _), X = (only(_); best_for(_)), not pivotal(_).

%! In {V}, {O} is ruled out, or breaks a constraint.
excluded(V, O) :- prospect(V), barred(V, O, (ruled_out; over_budget; fails(_))).

%! The {Attribute} of {O} is contested, and fails {Q} whichever claim stands.
excluded(V, O) :- prospect(V), unproven(panel, O, Q), threshold(Q, Attribute, _), disputed_fact(_, (O, Attribute)),
    fails(supposing(only(D)), O, Q) : disputed_fact(D, (O, Attribute)).

%! In {V}, {O} has at least as many points as the best eligible option.
contender(O) :- prospect(V), not split_budget, total(V, O, N), best_total(V, Best), Best <= N, not excluded(V, O).

%! In {V}, {O} could earn a share of the budget.
contender(O) :- prospect(V), fundable(V, O), not excluded(V, O).

%! Does {O} meet {Q}? The answer could change the decision.
gap(unknown_requirement(O, Q)) :- all_heard, unproven(panel, O, Q), contender(O).

%! Does {C} stand? It is contested, and could change the decision.
gap(dispute(C)) :- all_heard, pivotal(C).

%! {A}, who owns {Area}, has given a value of {F}, which is a fact about {O} or about no option in particular.
touched_on(O, Area) :- tabled(_, A, E), expert(A, Area), says(E, F, _), option(O),
    P = O : F = (P, _), option(P).

%! Nobody has spoken of {O} in {Area} terms yet.
gap(unheard(O, Area)) :- all_heard, in_front(panel, O), expert(A, Area), not last_pass(A, _),
    not declined(A, about(O, Area)), not touched_on(O, Area),
    not counts(panel, _, O, Area, _), #count { E : relevant(E, about(O, Area)), tabled(E) } = 0.

%! The requirement {Q} lies in {Area}.
concerns(unknown_requirement(O, Q), Area) :- gap(unknown_requirement(O, Q)), requirement(Q, Area).

%! The gap lies in {Area}.
concerns(unheard(O, Area), Area) :- gap(unheard(O, Area)).

%! The contested claim {C} is {A}'s.
addressed(dispute(C), A) :- gap(dispute(C)), author(A, C).

%! The contested fact is from {C}, which {A} brought up.
addressed(dispute(line(C, F)), A) :- gap(dispute(line(C, F))), author(A, C).

%! The Integrator reports {G}, which it has not reported before.
move(integrator, report(G)) :- integrating, gap(G), not logged(_, integrator, report(G)).
