% The story in inner terms. T and U are steps, S is a speaker, L a hearer, P a place and M a message.
% Reads:   happens/2, on_show/2, planned_step/1, story_cut/1, traced/2
% Derives: carries/2, displays/2, occurs/2, sets_value/3, step_concerns/2, story_fluent/1, utters/4, yet_to_come/1

% Whatever is not an integer sorts after this.
#const last_possible_step = 2147483647.

%! Step {T} is still to come at step {U}.
yet_to_come(T) :- story_cut(U), happens(T, _), U < T, not planned_step(T).

%! At step {T}: {Event}.
occurs(T, Event) :- happens(T, Event), T <= last_possible_step, not yet_to_come(T).

%! At step {T}, {F} becomes {Value}.
sets_value(T, F, Value) :- occurs(T, change(F, Value, _)).

%! At step {T}, {A} approves {Thing}.
sets_value(T, approved(A, Thing), yes) :- occurs(T, approve(A, Thing)).

%! At step {T}, {S} tells {L} that {F} is {Value}.
utters(T, S, F, Value) :- occurs(T, tell(S, L, F, Value)).

%! At step {T}, {S} announces that {F} is {Value}.
utters(T, S, F, Value) :- occurs(T, announce(S, F, Value)).

%! At step {T}, {S} writes to {L} that {F} is {Value}.
utters(T, S, F, Value) :- occurs(T, send(_, S, L, F, Value)).

%! A statement is made at step {T}.
carries(T, T) :- utters(T, _, _, _).

%! At step {T}, the message sent at step {U} is delivered.
carries(T, U) :- occurs(T, deliver(M)), occurs(U, send(M, _, _, _, _)).

%! At step {T}, the message sent at step {U} is acknowledged.
carries(T, U) :- occurs(T, ack(M)), occurs(U, send(M, _, _, _, _)).

%! At step {T}, {A} reads {F}.
displays(T, F) :- occurs(T, observe(A, F)).

%! At step {T}, {A} enters {P}, where {F} is on show.
displays(T, F) :- traced(_, F), on_show(F, P), occurs(T, enter(A, P)).

%! Step {T} gives {F} a value.
step_concerns(T, F) :- sets_value(T, F, _).

%! Step {T} shows {F}.
step_concerns(T, F) :- displays(T, F).

%! Step {T} carries a statement about {F}.
step_concerns(T, F) :- carries(T, U), utters(U, _, F, _).

%! The story gives {F} a value.
story_fluent(F) :- sets_value(_, F, _).

%! The story has a statement about {F}.
story_fluent(F) :- utters(_, _, F, _).
