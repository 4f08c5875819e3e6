% Whether a contested claim could change the decision: suppose that it stood, and weigh the options again.
% Reads:   adopted/2, bears/4, contested/1, hazard/4, in_front/2, on_table/1, option/1, says/3, split_budget/0, total/3
% Derives: credits/2, disputed/1, disputed_fact/2, goes_by/4, official/1, pivotal/1, supposed/2, sways/1

% Firmness gives adopted/2 and lets any claim be lost. To suppose each of them too would ground every pair of claims.
%! {C} has been said, and is contested.
disputed(C) :- on_table(C), contested(C), not adopted(_, _).

%! {C} is contested, and gives the value of {F}.
disputed_fact(C, F) :- disputed(C), says(C, F, _), not on_table(line(C, F)).

%! What {E} says of {F} is contested.
disputed_fact(line(E, F), F) :- disputed(line(E, F)).

%! {C} is contested, so suppose that it stood.
supposed(only(C), C) :- disputed(C).

%! Suppose that every dispute went the way of {O}, that over {C} included.
supposed(best_for(O), C) :- disputed(C), option(O), 0 <= S : bears(C, O, _, S); S <= 0 : bears(C, P, _, S), P != O;
    not hazard(C, O, _, _).

%! The supposition {X} is weighed as the panel's view is.
official(supposing(X)) :- supposed(X, _).

%! The supposition {X} keeps what stands.
credits(supposing(X), E) :- official(supposing(X)), credits(panel, E).

%! The supposition {X} adds {C}.
credits(supposing(X), C) :- supposed(X, C).

%! The supposition {X} adds what {E} says of {F}, that it is {Value}.
goes_by(supposing(X), F, Value, E) :- supposed(X, line(E, F)), says(E, F, Value).

%! Under {X}, {O} comes to the front.
sways(X) :- in_front(supposing(X), O), not in_front(panel, O).

%! Under {X}, {O} loses its place in front.
sways(X) :- official(supposing(X)), in_front(panel, O), not in_front(supposing(X), O).

%! Under {X}, {O} competes for the budget with another total.
sways(X) :- split_budget, in_front(panel, O), total(supposing(X), O, N), not total(panel, O, N).

%! Supposing that {C} alone stood sways the decision.
pivotal(C) :- sways(only(C)).

%! No one dispute could change the decision, but together they could, {C} among them.
pivotal(C) :- sways(best_for(O)), supposed(best_for(O), C), not sways(only(_)).
