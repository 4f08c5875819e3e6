% What a mind has that the table lacks.
% Reads:   accepted/1, assumes/2, attacks/2, challenges/2, defeated/1, defends/2, mitigation/2, opposed/2, perceives/2,
%          relevant/2, rests_on/2, says/3, tabled/1, trouble/3, undercuts/2, undermines/2, vouched/2
% Derives: called_for/1, defensible/2, outclassed/2, premature/1, shores_up/2, superseded/1, unsaid/2

%! {E} is beaten by {D}, which stands, so there is no point in saying it.
superseded(E) :- challenges(D, E), accepted(D), not challenges(E, D).

%! The mitigation {M} answers {R}, which troubles the panel.
called_for(M) :- mitigation(M, R), trouble(panel, R, _).

%! Nothing on the table calls for the mitigation {M}.
premature(M) :- mitigation(M, _), not called_for(M).

%! {E} undercuts {C}, which has been said.
called_for(E) :- undermines(E, C), tabled(C).

%! {E} does nothing but undercut evidence that nobody has brought up.
premature(E) :- undercuts(E, _), not called_for(E), not relevant(E, _), not says(E, _, _), not defends(E, _),
    not rests_on(_, E), not opposed(E, _).

%! {V} was briefed on {E}, and nobody who has seen it has said it.
unsaid(V, E) :- perceives(V, briefing(E)), not vouched(E, _), not superseded(E), not premature(E).

%! {V} holds {D}, which beats its own {E}.
outclassed(V, E) :- unsaid(V, E), unsaid(V, D), challenges(D, E), not challenges(E, D).

%! {P} is a premise of {C}.
shores_up(P, C) :- rests_on(C, P).

%! {D} defends {Assumption}, which {C} assumes.
shores_up(D, C) :- assumes(C, Assumption), defends(D, Assumption).

%! {V} can still defend {C} with {E}.
defensible(V, C) :- defeated(C), unsaid(V, E), challenges(E, X), attacks(X, C), accepted(X).

%! {V} can still supply {P}, the premise of {C}.
defensible(V, C) :- defeated(C), unsaid(V, P), rests_on(C, P).
