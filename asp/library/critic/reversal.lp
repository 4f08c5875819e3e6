% A reversal: the panel is turning from what an earlier discussion chose, and nothing new gives it cause.
% Reads:   attacks/2, bears/4, counts/5, credits/2, hazard/4, in_front/2, leading/1, mitigation/2, namesake/3, option/1,
%          recollected/1, remembered/2, reviewing/0, says/3, speaks_of/2, split_budget/0
% Derives: altered/1, cause_to_turn/1, deciding/0, familiar/1, finding/2, new_evidence/1, precedent/2, turned_from/1

%! The Integrator has recalled that {D} was for {O}.
precedent(D, O) :- recollected(decided(D, O)), option(O).

%! The Critic works out the split of the budget, to compare it with the earlier one.
deciding :- reviewing, split_budget, precedent(_, _).

%! {O} was chosen before, and another option is now in front.
turned_from(O) :- precedent(_, O), not in_front(panel, O), in_front(panel, _).

%! {O} was funded before, and the best split now leaves it out.
turned_from(O) :- precedent(_, O), split_budget, not leading(O), leading(_).

%! {C} has another score than it had.
altered(C) :- namesake(E, C, _), bears(C, O, Area, S), not remembered(E, evidence(E, O, Area, S)).

%! The risk {C} is not as it was.
altered(C) :- namesake(E, C, _), hazard(C, O, Area, S), not remembered(E, risk(E, O, Area, S)).

%! {C} says that {F} is {X}, which it did not say before.
altered(C) :- namesake(E, C, _), says(C, F, X), not remembered(E, reports(E, F, X)),
    not remembered(E, attribute(E, O, Attribute, X)) : F = (O, Attribute).

%! {C} stood in an earlier discussion, as it is now.
familiar(C) :- namesake(_, C, Subject), speaks_of(C, Subject), not altered(C).

%! {C} stands, and no earlier discussion had it.
new_evidence(C) :- precedent(_, _), credits(panel, C), not remembered(C, _), not familiar(C).

%! {C} is new, and counts against {O}.
cause_to_turn(O) :- precedent(_, O), new_evidence(C), counts(panel, C, O, _, S), S < 0.

%! {C} is new, and counts for {P}, a rival of {O} that is in front.
cause_to_turn(O) :- precedent(_, O), new_evidence(C), counts(panel, C, P, _, S), S > 0, in_front(panel, P), P != O.

%! {C} has another score or content than it had, and speaks of {O}.
cause_to_turn(O) :- precedent(_, O), new_evidence(C), altered(C), speaks_of(C, option(O)).

%! {C} is a new fact, objection or mitigation, which may bear on {O} by way of other claims.
cause_to_turn(O) :- precedent(_, O), new_evidence(C),
    #count { 1 : says(C, _, _); 1 : attacks(C, _); 1 : mitigation(C, _) } > 0.

%! The panel is turning from {O}, which {D} was for, and has no new evidence for that.
finding(reversal(D, O), query) :- precedent(D, O), turned_from(O), not cause_to_turn(O).
