% What the Integrator has recalled. Only then does it become a fact of the case, which any rule can read.
% Reads:   kind_rank/2, logged/3, namesake/3, opposed/2, option/1, remembered/2, replaced/1, tabled/1
% Derives: attribute/4, bears/4, conflicts/2, cost/2, dated/2, evidence/4, fresher/2, hazard/4, mitigation/2, origin/2,
%          recollected/1, reports/3, risk/4, source/2, tabled/3, undercuts/2, vouched/2, withdrawn/1

%! The Integrator recalled {E} in turn {T}.
tabled(T, integrator, E) :- logged(T, integrator, recall(E)).

%! The Integrator has {E} from the store, and said it in turn {T}.
vouched(E, T) :- logged(T, integrator, recall(E)), remembered(E, _).

%! {Fact} is a part of {E}, which the Integrator has recalled.
recollected(Fact) :- remembered(E, Fact), logged(_, integrator, recall(E)).

%! As recalled, {E} is worth {S} to {O}.
evidence(E, O, Area, S) :- recollected(evidence(E, O, Area, S)), option(O).

%! As recalled, {E} says that {F} is {X}.
reports(E, F, X) :- recollected(reports(E, F, X)).

%! As recalled, {E} says that the {Attribute} of {O} is {X}.
attribute(E, O, Attribute, X) :- recollected(attribute(E, O, Attribute, X)), option(O).

%! As recalled, {R} is a risk of {O}.
risk(R, O, Area, S) :- recollected(risk(R, O, Area, S)), option(O).

%! As recalled, {E} speaks for {O}, by an assumed amount.
bears(E, O, Area, assumed_remark_points) :- recollected(speaks_for(E, O, Area)), option(O).

%! As recalled, {E} speaks against {O}, by an assumed amount.
bears(E, O, Area, -assumed_remark_points) :- recollected(speaks_against(E, O, Area)), option(O).

%! As recalled, {E} is a risk of {O}, of an assumed severity.
hazard(E, O, Area, assumed_remark_severity) :- recollected(threatens(E, O, Area)), option(O).

%! As recalled, {M} answers {R}.
mitigation(M, R) :- recollected(mitigation(M, R)).

%! {M} answers {Name}, which is recalled as {R}.
mitigation(M, R) :- mitigation(M, Name), recollected(risk(R, _, _, _)), R = recalled(_, Name).

%! As recalled, {M} costs {N}.
cost(M, N) :- recollected(cost(M, N)).

%! As recalled, {E} undercuts {C}.
undercuts(E, C) :- recollected(undercuts(E, C)).

%! As recalled, {E} conflicts with {C}.
conflicts(E, C) :- recollected(conflicts(E, C)).

%! {C} undercuts {Name}, which is recalled as {E}.
undercuts(C, E) :- undercuts(C, Name), recollected(held(E, _)), namesake(E, Name, _).

%! {C} conflicts with {Name}, which is recalled as {E}.
conflicts(C, E) :- conflicts(X, Y), (C, Name) = (X, Y; Y, X), recollected(held(E, _)), namesake(E, Name, _).

%! As recalled, {E} is of the kind {Kind}, which this case ranks.
source(E, Kind) :- recollected(source(E, Kind)), kind_rank(Kind, _).

%! As recalled, {E} comes from {Origin}.
origin(E, Origin) :- recollected(origin(E, Origin)).

%! As recalled, {E} dates from {When}.
dated(E, When) :- recollected(dated(E, When)).

%! {E} belongs to this case and {D} to an earlier one, and they do not both have a date.
fresher(E, D) :- opposed(E, D), recollected(held(D, _)), not remembered(E, _),
    #count { X : dated(X, _), X = (E; D) } < 2.

%! {E} is from a later discussion than {D}, and they do not both have a date.
fresher(E, D) :- opposed(E, D), recollected(held(D, Then)), recollected(held(E, Since)), Then < Since,
    #count { X : dated(X, _), X = (E; D) } < 2.

%! The recalled {E} has been replaced, and counts no longer.
withdrawn(E) :- tabled(E), replaced(E).
