% What is true and who is where, as intervals of steps: from T up to, and not including, U.
% Reads:   occurs/2, sets_value/3
% Derives: alters/3, first_alters/3, holds/2, stays/4, unaltered/3, value_during/4

% Steps are grouped in eras, so that finding the next change does not mean looking at every later one.
#const steps_per_era = 512.

%! The value of {F} is set at step {T}.
alters(value_of(F), T / steps_per_era, T) :- sets_value(T, F, _).

%! {A} goes to {P} at step {T}.
alters(place_of(A), T / steps_per_era, T) :- occurs(T, enter(A, P)).

%! {A} leaves at step {T}.
alters(place_of(A), T / steps_per_era, T) :- occurs(T, leave(A)).

%! The first change of {Thing} in era {Era} is at step {T}.
first_alters(Thing, Era, T) :- alters(Thing, Era, _), T = #min { U : alters(Thing, Era, U) }.

%! After step {T}, {Thing} stays as it is until {U}.
unaltered(Thing, T, U) :-
    alters(Thing, Era, T),
    U = #min { Next : alters(Thing, Era, Next), Next > T; Next : first_alters(Thing, Later, Next), Later > Era }.

%! {F} is {Value} from step {T} until {U}.
value_during(F, Value, T, U) :- sets_value(T, F, Value), unaltered(value_of(F), T, U).

%! {A} is at {P} from step {T} until {U}.
stays(A, P, T, U) :- occurs(T, enter(A, P)), unaltered(place_of(A), T, U).

%! {F} is {Value}, and has been since step {T}.
holds(F, Value) :- value_during(F, Value, T, #sup).
