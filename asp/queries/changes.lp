% What else a change to a case calls for. The facts from before the change are given as stated_before(Fact).
% Reads:   area_stated/2, attribute/4, briefed/2, expert/2, reports/3, risk/4, sayable/2, stale_before/1,
%          stated_before/1
% Derives: briefs_owner/2, gives_way/1, newly_known/1, to_brief/2, valued/2

%! {Thing} has one value at most, and the change gives it another than that of {Old}.
gives_way(Old) :- valued(Thing, Old), stated_before(Old), valued(Thing, New), not stated_before(New).

%! A change replaces the date before which evidence is stale, although a scenario may state several.
valued(staleness, stale_before(When)) :- stale_before(When).

%! A change replaces what {E} says of {F}.
valued(report(E, F), reports(E, F, X)) :- reports(E, F, X).

%! A change replaces what {E} says of the {Attribute} of {O}.
valued(report(E, (O, Attribute)), attribute(E, O, Attribute, X)) :- attribute(E, O, Attribute, X).

%! A change replaces the severity of the risk {R}.
valued(severity(R, O, Area), risk(R, O, Area, S)) :- risk(R, O, Area, S).

%! The change brings in {E}, and does not say who has seen it.
newly_known(E) :- sayable(Fact, E), not stated_before(Fact), not briefed(_, E).

%! {E} lies in {Area}, which {A} owns.
briefs_owner(A, E) :- newly_known(E), area_stated(Fact, Area), sayable(Fact, E), expert(A, Area).

%! {A} is to be briefed on {E}, as the owner of its area.
to_brief(A, E) :- briefs_owner(A, E).

%! {E} lies in nobody's area, so it goes to {A}, the first expert by name.
to_brief(A, E) :- newly_known(E), not briefs_owner(_, E), expert(A, _), A <= B : expert(B, _).
