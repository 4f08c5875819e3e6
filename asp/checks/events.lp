% Stories that cannot have happened.
% Reads:   agent/1, brings_about/2, done_at/1, happens/2, stated_event/2
% Derives: event_names/2, fault/2, sent_at/2

%! a step is an integer, and {T} is not; clock_label/2 gives a step a time
fault(happens(T, Event), not_a_step) :- happens(T, Event), T > last_possible_step.

%! a step holds one event at most, and {Other} is at step {T} too
fault(happens(T, Event), shares_step(Other)) :- happens(T, Event), happens(T, Other), Event != Other,
    not done_at(T).

%! {A} is the one who moves, looks, approves, announces or acts in {Fact}.
event_names(Fact, A) :-
    stated_event(Fact, (enter(A, _); leave(A); observe(A, _); look(A, _); approve(A, _); announce(A, _, _); act(A))).

%! In {Fact}, {S} speaks or writes to {L}.
event_names(Fact, (S; L)) :- stated_event(Fact, (tell(S, L, _, _); send(_, S, L, _, _))).

%! {A} is not a declared agent
fault(Fact, stranger(A)) :- event_names(Fact, A), not agent(A).

%! The message {M} is sent at step {T}.
sent_at(M, T) :- happens(T, send(M, _, _, _, _)).

%! a message named {M} was already sent at step {U}
fault(happens(T, send(M, S, L, F, Value)), sent_twice(U)) :- happens(T, send(M, S, L, F, Value)), sent_at(M, U), U < T.

%! no message named {M} is ever sent
fault(happens(T, deliver(M)), never_sent) :- happens(T, deliver(M)), not sent_at(M, _),
    not brings_about(_, send(M, _, _, _, _)).

%! {M} is not sent until step {U}
fault(happens(T, deliver(M)), not_yet_sent(U)) :-
    happens(T, deliver(M)), sent_at(M, _), U = #min { First : sent_at(M, First) }, U > T.

%! no message named {M} is ever delivered
fault(happens(T, ack(M)), never_delivered) :- happens(T, ack(M)), not happens(_, deliver(M)),
    not brings_about(_, deliver(M)).

%! {M} is not delivered until step {U}
fault(happens(T, ack(M)), not_yet_delivered(U)) :-
    happens(T, ack(M)), happens(_, deliver(M)), U = #min { First : happens(First, deliver(M)) }, U > T.
