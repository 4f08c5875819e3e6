% The kinds of event, and of remark on who notices one. Each sentence is what a narrated story says of it.
% Reads:   happens/2, misses/2, spies/2
% Derives: about_notice/2, fault/2, known_event/1

%! {A} enters {P}.
known_event(enter(A, P)) :- happens(_, enter(A, P)).

%! {A} leaves.
known_event(leave(A)) :- happens(_, leave(A)).

%! {F} is now {Value}, for those at {P} to see.
known_event(change(F, Value, P)) :- happens(_, change(F, Value, P)).

%! {A} reads {F} in private.
known_event(observe(A, F)) :- happens(_, observe(A, F)).

%! {A} looks at {F}, and those nearby see only the looking.
known_event(look(A, F)) :- happens(_, look(A, F)).

%! {A} approves {Thing}.
known_event(approve(A, Thing)) :- happens(_, approve(A, Thing)).

%! {S} tells {L} that {F} is {Value}.
known_event(tell(S, L, F, Value)) :- happens(_, tell(S, L, F, Value)).

%! {S} announces that {F} is {Value}.
known_event(announce(S, F, Value)) :- happens(_, announce(S, F, Value)).

%! {S} sends {L} the message '{M}': {F} is {Value}.
known_event(send(M, S, L, F, Value)) :- happens(_, send(M, S, L, F, Value)).

%! The message '{M}' is delivered.
known_event(deliver(M)) :- happens(_, deliver(M)).

%! The message '{M}' is acknowledged.
known_event(ack(M)) :- happens(_, ack(M)).

%! this is not an event; the events are enter(A,P), leave(A), change(F,V,P), observe(A,F), look(A,F), approve(A,Thing),
%! tell(S,L,F,V), announce(S,F,V), send(M,S,L,F,V), deliver(M) and ack(M)
fault(happens(T, Event), no_such_event) :- happens(T, Event), not known_event(Event).

%! {A} perceives this from elsewhere, unnoticed.
about_notice(spies(A, T), T) :- spies(A, T).

%! {A} fails to notice.
about_notice(misses(A, T), T) :- misses(A, T).
