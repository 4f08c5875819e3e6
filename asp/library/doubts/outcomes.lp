% What the panel's view becomes if turns_out(D, Answer). The search tries such answers. Where all of them lead to one
% choice, and the view with none would miss it, the engine states those in which every warning stands.
% Reads:   at_odds/2, budget/1, contested/1, disagrees/3, hazard/4, in_evidence/1, least_price/2, overturns/2, says/3,
%          shaken/2, takes/3, turns_out/2
% Derives: barred/3, broken/1, credits/2, displaced/1, goes_by/4, heeded/1, on_the_house/1, sets_aside/3, threat/5

%! {C} is contested, and is taken to stand.
credits(panel, C) :- turns_out(claim(C), stands), in_evidence(C), contested(C), not displaced(C).

%! {C} is in doubt and is taken to stand, and no contested claim that is taken to stand overturns it.
heeded(W) :- turns_out(W, stands), shaken(W, C), not turns_out(claim(X), stands) : overturns(X, W).

%! The risk {R} is in doubt, and is taken to stand.
threat(panel, R, O, Area, S) :- heeded(warning(R)), hazard(R, O, Area, S).

%! {C} is in doubt, and is taken to be right that {F} is {X}.
goes_by(panel, F, X, C) :- heeded(warning(C, F)), says(C, F, X).

%! {C} is taken to be right about {F}, and {E} differs.
sets_aside(panel, E, F) :- heeded(warning(C, F)), disagrees(E, C, F).

%! {C} is taken to stand, and {E} conflicts with it.
displaced(E) :- heeded(W), shaken(W, C), at_odds(E, C).

%! A check is taken to find that {F} is {X}.
goes_by(panel, F, X, unseen(F)) :- turns_out(unseen(F), is(X)).

%! A sentence that was not read is taken to bar {O}.
barred(panel, O, unread) :- turns_out(unread(O), bars).

%! A sentence that was not read is taken to clear {O}, which would cost more than the budget of {Budget}.
on_the_house(O) :- turns_out(unread(O), clears), budget(Budget), least_price(O, N), N > Budget.

%! The plan has {O} in full, which is taken to cost too much.
broken(P) :- takes(P, O, full), turns_out(price(O), too_much), not turns_out(unread(O), clears).
