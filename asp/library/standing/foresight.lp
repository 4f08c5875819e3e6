% What would stand if a view said all that it has: grounded semantics again, over only what takes part in a conflict.
% Reads:   argument/1, attacks/2, can_attest/2, disagrees/3, falls_with/2, flagged/1, foresees/1, has/2, mends/2,
%          on_table/1, several/1, strikes/2, tabled/1, talking/0, withdrawn/1
% Derives: at_hand/2, embattled/1, would_attack/3, would_fall/2, would_lose/2, would_stand/2

%! {X} tells against something, or something against it.
embattled(X; Y) :- strikes(X, Y).

%! {X} attacks {Y}.
embattled(X; Y) :- attacks(X, Y).

%! {E} mends {F}, which the Critic has flagged.
embattled(E) :- mends(E, F), flagged(F).

%! {C} falls with {P}, and one of them is in a conflict.
embattled(C; P) :- falls_with(C, P), embattled((C; P)).

%! {V} has {E}, which is in a conflict and has not been withdrawn.
at_hand(V, E) :- foresees(V), has(V, E), embattled(E), not withdrawn(E).

%! The talk has begun, and {V} holds what it hears against {E}, which it could testify to.
at_hand(V, E) :- foresees(V), can_attest(V, E), embattled(E), not tabled(E), talking.

%! {V} has {E}, and its rival {D} on {F}, which is only a part of {E}.
at_hand(V, line(E, F)) :- at_hand(V, E), several(E), disagrees(E, D, F), at_hand(V, D).

%! {X} is an argument that nobody had to say, such as a flaw, and is in a conflict.
at_hand(V, X) :- foresees(V), argument(X), not on_table(X), embattled(X).

%! {V} has both, and {X} tells against {Y}.
would_attack(V, X, Y) :- at_hand(V, X), strikes(X, Y), at_hand(V, Y).

%! {V} has both, and {X} already attacks {Y}.
would_attack(V, X, Y) :- at_hand(V, X), attacks(X, Y), at_hand(V, Y).

%! For {V}, {X} would attack {P}, with which {C} falls.
would_attack(V, X, C) :- would_attack(V, X, P), falls_with(C, P), at_hand(V, C).

%! {V} has {E}, which mends {F}.
would_attack(V, E, flaw(F)) :- at_hand(V, flaw(F)), mends(E, F), at_hand(V, E).

%! For {V}, everything that would attack {X} would fall.
would_stand(V, X) :- at_hand(V, X), would_fall(V, Y) : would_attack(V, Y, X).

%! For {V}, {Y} would stand and attack {X}.
would_fall(V, X) :- would_attack(V, Y, X), would_stand(V, Y).

%! {V} has {X}, and it would not stand.
would_lose(V, X) :- at_hand(V, X), not would_stand(V, X).
