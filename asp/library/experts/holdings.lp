% What a mind has that the table lacks.
% Reads:   accepted/1, assumes/2, attacks/2, can_attest/2, challenges/2, defeated/1, defends/2, disagrees/3,
%          falls_short/2, hazard/4, left_out/1, mind/2, mitigation/2, opposed/2, outranked_news/2, perceives/2,
%          relevant/2, rests_on/2, says/3, several/1, stands_on/2, strikes/2, tabled/1, undercuts/2, undermines/2,
%          vouched/2, witnessed/2, worrying/1
% Derives: called_for/1, defensible/2, in_hand/2, only_shakes/2, outclassed/2, premature/1, shores_up/2, superseded/1,
%          touches_part/2, unsaid/2, withheld/2

%! {D} differs from {E} only on a part of it.
touches_part(D, E) :- disagrees(D, E, _), several(E), not strikes(D, E).

%! {E} is a risk or gives a fact, and {D} has a worse or an older source, so it could only put a warning in doubt.
only_shakes(D, E) :- falls_short(D, E), #count { 1 : hazard(E, _, _, _); 1 : says(E, _, _) } > 0.

%! {E} is beaten outright by {D}, which stands, so there is no point in saying it.
superseded(E) :- challenges(D, E), accepted(D), not challenges(E, D), not touches_part(D, E), not outranked_news(E, D),
    not only_shakes(D, E).

%! {E} is testimony that {F} is {X}, which already stands.
superseded(E) :- witnessed(_, E), says(E, F, X), stands_on(D, F), says(D, F, X).

%! The mitigation {M} answers {R}, which troubles the panel.
called_for(M) :- mitigation(M, R), worrying(R).

%! Nothing on the table calls for the mitigation {M}.
premature(M) :- mitigation(M, _), not called_for(M).

%! {E} undercuts {C}, which has been said.
called_for(E) :- undermines(E, C), tabled(C).

%! {E} does nothing but undercut evidence that nobody has brought up.
premature(E) :- undercuts(E, _), not called_for(E), not relevant(E, _), not says(E, _, _), not defends(E, _),
    not rests_on(_, E), not opposed(E, _).

%! {V} was briefed on {E}, and nobody who has seen it has said it.
in_hand(V, E) :- perceives(V, briefing(E)), not vouched(E, _).

%! {V} could testify to {E}, and has not.
in_hand(V, E) :- can_attest(V, E), mind(V, _), not vouched(E, _).

%! {V} has {E} in hand, and it is neither beaten already nor premature.
unsaid(V, E) :- in_hand(V, E), not superseded(E), not premature(E), not withheld(V, E).

%! The discussion is being played again without the testimony {E}, so {V} keeps it to itself.
withheld(V, E) :- left_out(E), can_attest(V, E).

%! {V} holds {D}, which beats its own {E}.
outclassed(V, E) :- unsaid(V, E), unsaid(V, D), challenges(D, E), not challenges(E, D).

%! {P} is a premise of {C}.
shores_up(P, C) :- rests_on(C, P).

%! {D} defends {Assumption}, which {C} assumes.
shores_up(D, C) :- assumes(C, Assumption), defends(D, Assumption).

%! {C} is defeated by {X}, and {V} has yet to say {E}, which tells against {X}.
defensible(V, C) :- defeated(C), unsaid(V, E), challenges(E, X), attacks(X, C), accepted(X).

%! {C} is defeated, and {V} has yet to say {P}, its premise.
defensible(V, C) :- defeated(C), unsaid(V, P), rests_on(C, P).
