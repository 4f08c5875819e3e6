% What is true and who is where, as intervals of steps: from T up to, and not including, U.
% Reads:   occurs/2, sets_value/3, step_era/2, traced/2, unaltered/3
% Derives: alters/2, holds/2, located/5, value_during/4, value_in_era/5

%! The value of {F} is set at step {T}.
alters(value_of(F), T) :- sets_value(T, F, _).

%! {A} goes to {P} at step {T}.
alters(place_of(A), T) :- occurs(T, enter(A, P)).

%! {A} leaves at step {T}.
alters(place_of(A), T) :- occurs(T, leave(A)).

%! {F} is {Value} from step {T} until {U}.
value_during(F, Value, T, U) :- sets_value(T, F, Value), unaltered(value_of(F), T, U).

%! {F} is {Value}, and has been since step {T}.
holds(F, Value) :- value_during(F, Value, T, #sup).

%! {F} is {Value} from step {T} until {U}, which takes in some of era {Era}.
value_in_era(F, Era, Value, T, U) :-
    traced(_, F), value_during(F, Value, T, U), step_era(T, First), step_era(U, Last), Era = First..Last.

%! {A} is at {P} from step {T} until {U}, which takes in some of era {Era}.
located(A, Era, P, T, U) :-
    occurs(T, enter(A, P)), unaltered(place_of(A), T, U), step_era(T, First), step_era(U, Last), Era = First..Last.
