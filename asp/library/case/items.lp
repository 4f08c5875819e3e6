% The things that can be said, mapped from a scenario's words to the inner ones.
% Reads:   attribute/4, defends/2, evidence/4, mitigation/2, reports/3, rests_on/2, risk/4, undercuts/2
% Derives: bears/4, hazard/4, item/1, says/3

%! {E} is worth {S} to {O} in {Area}.
bears(E, O, Area, S) :- evidence(E, O, Area, S).

%! {E} says that {F} is {X}.
says(E, F, X) :- reports(E, F, X).

%! {E} says that the {Attribute} of {O} is {X}.
says(E, (O, Attribute), X) :- attribute(E, O, Attribute, X).

%! {R} is a risk of {O}, of severity {S}.
hazard(R, O, Area, S) :- risk(R, O, Area, S).

%! {E} is scored evidence.
item(E) :- evidence(E, _, _, _).

%! {E} reports a fact.
item(E) :- reports(E, _, _).

%! {E} gives an attribute.
item(E) :- attribute(E, _, _, _).

%! {R} is a risk.
item(R) :- risk(R, _, _, _).

%! {M} is a mitigation.
item(M) :- mitigation(M, _).

%! {E} undercuts other evidence.
item(E) :- undercuts(E, _).

%! {E} is the premise of other evidence.
item(E) :- rests_on(_, E).

%! {E} defends an assumption.
item(E) :- defends(E, _).
