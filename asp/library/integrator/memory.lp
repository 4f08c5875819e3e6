% What the Integrator recalls from earlier discussions: E is recalled(Discussion, Name) or decision(Discussion).
% Reads:   integrating/0, mitigation/2, option/1, relevant/2, remembered/2, says/3, stale_before/1, tabled/1,
%          undercuts/2, worrying/1
% Derives: apposite/1, forgotten/1, item/1, move/2, namesake/3, replaced/1, speaks_of/2

%! {E} is something that the Integrator could say.
item(E) :- remembered(E, _).

%! {E} went by the name {Name}, and speaks of the option {O}.
namesake(E, Name, option(O)) :- remembered(E, (evidence(E, O, _, _); risk(E, O, _, _))), E = recalled(_, Name),
    option(O).

%! {E} went by the name {Name}, and speaks of {F}.
namesake(E, Name, fluent(F)) :- remembered(E, reports(E, F, _)), E = recalled(_, Name).

%! {E} went by the name {Name}, and speaks of the {Attribute} of the option {O}.
namesake(E, Name, fluent((O, Attribute))) :- remembered(E, attribute(E, O, Attribute, _)), E = recalled(_, Name),
    option(O).

%! {E} went by the name {Name}, and answers {C}.
namesake(E, Name, against(C)) :- remembered(E, (mitigation(E, C); undercuts(E, C))), E = recalled(_, Name).

%! {C} has been said here, and speaks of the option {O}.
speaks_of(C, option(O)) :- tabled(C), relevant(C, about(O, _)), remembered(_, _).

%! {C} has been said here, and speaks of {F}.
speaks_of(C, fluent(F)) :- tabled(C), says(C, F, _), remembered(_, _).

%! {M} has been said here, and answers {R}.
speaks_of(M, against(R)) :- tabled(M), mitigation(M, R), remembered(_, _).

%! {C} has been said here, and undercuts {D}.
speaks_of(C, against(D)) :- tabled(C), undercuts(C, D), remembered(_, _).

%! {Name} has been said afresh, and takes the place of {E}.
replaced(E) :- namesake(E, Name, Subject), speaks_of(Name, Subject).

%! {D} is a later memory of the same thing as {E}.
replaced(E) :- namesake(E, Name, Subject), namesake(D, Name, Subject), remembered(E, held(E, Then)),
    remembered(D, held(D, Since)), (Then, E) < (Since, D).

%! {E} dates from {When}, which is too old for this case.
forgotten(E) :- remembered(E, dated(E, When)), stale_before(Limit), When < Limit.

%! {E} speaks of {O}, which is an option again.
apposite(E) :- remembered(E, (decided(E, O); evidence(E, O, _, _); risk(E, O, _, _); attribute(E, O, _, _))), option(O).

%! {E} was a remark on {O}, which is an option again.
apposite(E) :- remembered(E, (speaks_for(E, O, _); speaks_against(E, O, _); threatens(E, O, _))), option(O).

%! {E} reports a fact, and the Integrator cannot tell what the experts will make of it.
apposite(E) :- remembered(E, reports(E, _, _)).

%! {E} tells against {C}, which is on the table.
apposite(E) :- remembered(E, (undercuts(E, C); conflicts(E, C))), tabled(C).

%! {M} answers {R}, which troubles the panel.
apposite(M) :- remembered(M, mitigation(M, R)), worrying(R).

%! {M} answers the risk {R}, which is recalled with it.
apposite(M) :- remembered(M, mitigation(M, Name)), namesake(R, Name, option(_)), remembered(R, risk(R, _, _, _)),
    not replaced(R), not forgotten(R).

%! The Integrator recalls {E}, which bears on the case and has not been said.
move(integrator, recall(E)) :- integrating, apposite(E), not tabled(E), not replaced(E), not forgotten(E).
