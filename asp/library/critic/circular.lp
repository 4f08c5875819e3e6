% Circular support: a claim that leans on itself, with no ground outside the circle.
% Reads:   asserted/2, backs/2, rests_on/2, sourced/1, tabled/1
% Derives: anchored/1, finding/2, leans/2, leans_at_last/2, spoils/2

%! {C} rests on {D}.
leans(C, D) :- rests_on(C, D), tabled(C), tabled(D).

%! The assertion {C} is backed by {D}.
leans(C, D) :- backs(D, C), asserted(C, _), not sourced(C).

%! {C} leans on {D}, at some remove or none.
leans_at_last(C, D) :- leans(C, D).

%! {C} leans on {D} by way of {X}.
leans_at_last(C, D) :- leans_at_last(C, X), leans(X, D).

%! {C} is backed by {D}, which does not lean on it in turn.
anchored(C) :- leans(C, D), backs(D, C), not rests_on(C, _), not leans_at_last(D, C).

%! {C} is backed by {D}, which has a ground outside the circle.
anchored(C) :- leans(C, D), backs(D, C), not rests_on(C, _), anchored(D).

%! {C} leans on itself and on no other ground.
spoils(circular(C), C) :- leans_at_last(C, C), not anchored(C).

%! The support for {C} runs in a circle.
finding(circular(C), blocking) :- spoils(circular(C), C).
