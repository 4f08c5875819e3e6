% The named look-ups of `moot ask`, for when the graph has no answer. The one that is asked is sought_after(Query).
% A stored discussion is solved with the rules that it ran under, so these read only documented predicates.
% Reads:   accepted/1, argument/1, attacks/2, barred/3, briefed/2, evidence/4, flagged/1, requirement_status/3,
%          rests_on/2, risk_status/3, scores/5, sought_after/1
% Derives: looked_up/1

%! Nobody has said {E}, but {A} was briefed on it.
looked_up(A) :- sought_after(who_claimed(E)), briefed(A, E).

%! The scenario's rules make {E} worth {S} to {O}.
looked_up(E) :- sought_after(supports(O)), scores(panel, E, O, _, S), S >= 0.

%! {O} meets {Q}.
looked_up(Q) :- sought_after(supports(O)), requirement_status(O, Q, met).

%! {C} rests on {P}, which has been said.
looked_up(P) :- sought_after(supports(C)), rests_on(C, P), argument(P).

%! {X} attacks {C}.
looked_up(X) :- sought_after(attacks(C)), attacks(X, C), argument(X).

%! {E} is worth {S} to {O}.
looked_up(E) :- sought_after(attacks(O)), evidence(E, O, _, S), S < 0, argument(E).

%! {R} is a risk of {O}, and is {Status}.
looked_up(R) :- sought_after(attacks(O)), risk_status(R, O, Status).

%! The scenario's rules make {E} worth {S} to {O}.
looked_up(E) :- sought_after(attacks(O)), scores(panel, E, O, _, S), S < 0.

%! {O} is barred: {Reason}.
looked_up(Reason) :- sought_after(attacks(O)), barred(panel, O, Reason).

%! {R} is an open risk of {O}.
looked_up((R, O)) :- sought_after(open_risks), risk_status(R, O, open).

%! {C} stands so far.
looked_up(C) :- sought_after(evidence), accepted(C), C != flaw(F) : flagged(F).
