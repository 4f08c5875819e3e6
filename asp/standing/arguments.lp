% The discussion as an argumentation framework. A conceded claim stays in it, and stands again if its attacker falls.
% Reads:   challenges/2, flagged/1, mends/2, rests_on/2, spoils/2, tabled/1, withdrawn/1
% Derives: argument/1, attacks/2

%! {C} has been said and not withdrawn.
argument(C) :- tabled(C), not withdrawn(C).

%! {E} has been said, and tells against {C}.
attacks(E, C) :- challenges(E, C), tabled(E), tabled(C).

%! {X} attacks {P}, on which {C} rests.
attacks(X, C) :- attacks(X, P), rests_on(C, P), tabled(P), tabled(C).

%! The Critic's finding {F} is an argument against {C}.
argument(flaw(F)) :- flagged(F), spoils(F, C).

%! The Critic has flagged {F}, a flaw of {C}.
attacks(flaw(F), C) :- flagged(F), spoils(F, C).

%! {E} has been said, and mends {F}.
attacks(E, flaw(F)) :- flagged(F), spoils(F, _), mends(E, F), tabled(E).
