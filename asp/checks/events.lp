% Stories that cannot have happened.
% Reads:   agent/1, happens/2
% Derives: fault/2, sent_at/2, step_names/2

%! a step is an integer, and {T} is not; clock_label/2 gives a step a time
fault(happens(T, Event), not_a_step) :- happens(T, Event), T > last_possible_step.

%! a step holds one event at most, and {Other} is at step {T} too
fault(happens(T, Event), shares_step(Other)) :- happens(T, Event), happens(T, Other), Event != Other.

%! Step {T} is an entry by {A}.
step_names(T, A) :- happens(T, enter(A, _)).

%! Step {T} is {A}'s leaving.
step_names(T, A) :- happens(T, leave(A)).

%! Step {T} is an observation by {A}.
step_names(T, A) :- happens(T, observe(A, _)).

%! Step {T} is a look by {A}.
step_names(T, A) :- happens(T, look(A, _)).

%! Step {T} is an approval by {A}.
step_names(T, A) :- happens(T, approve(A, _)).

%! Step {T} is an announcement by {A}.
step_names(T, A) :- happens(T, announce(A, _, _)).

%! At step {T}, {S} speaks to {L}.
step_names(T, (S; L)) :- happens(T, tell(S, L, _, _)).

%! At step {T}, {S} writes to {L}.
step_names(T, (S; L)) :- happens(T, send(_, S, L, _, _)).

%! {A} is not a declared agent
fault(happens(T, Event), stranger(A)) :- happens(T, Event), step_names(T, A), not agent(A).

%! The message {M} is sent at step {T}.
sent_at(M, T) :- happens(T, send(M, _, _, _, _)).

%! a message named {M} was already sent at step {U}
fault(happens(T, send(M, S, L, F, Value)), sent_twice(U)) :- happens(T, send(M, S, L, F, Value)), sent_at(M, U), U < T.

%! no message named {M} is ever sent
fault(happens(T, deliver(M)), never_sent) :- happens(T, deliver(M)), not sent_at(M, _).

%! {M} is not sent until step {U}
fault(happens(T, deliver(M)), not_yet_sent(U)) :-
    happens(T, deliver(M)), sent_at(M, _), U = #min { First : sent_at(M, First) }, U > T.

%! no message named {M} is ever delivered
fault(happens(T, ack(M)), never_delivered) :- happens(T, ack(M)), not happens(_, deliver(M)).

%! {M} is not delivered until step {U}
fault(happens(T, ack(M)), not_yet_delivered(U)) :-
    happens(T, ack(M)), happens(_, deliver(M)), U = #min { First : happens(First, deliver(M)) }, U > T.
