% The kinds of event, and of remark on who notices one. Each sentence is what a narrated story says of it.
% Reads:   brings_about/2, happens/2, misses/2, spies/2
% Derives: about_notice/2, fault/2, known_event/1, stated_event/2

%! The scenario puts {Event} at step {T}.
stated_event(happens(T, Event), Event) :- happens(T, Event).

%! The scenario has {Action} bring about {Event}.
stated_event(brings_about(Action, Event), Event) :- brings_about(Action, Event).

%! {A} enters {P}.
known_event(enter(A, P)) :- stated_event(_, enter(A, P)).

%! {A} leaves.
known_event(leave(A)) :- stated_event(_, leave(A)).

%! {F} is now {Value}, for those at {P} to see.
known_event(change(F, Value, P)) :- stated_event(_, change(F, Value, P)).

%! {A} reads {F} in private.
known_event(observe(A, F)) :- stated_event(_, observe(A, F)).

%! {A} looks at {F}, and those nearby see only the looking.
known_event(look(A, F)) :- stated_event(_, look(A, F)).

%! {A} approves {Thing}.
known_event(approve(A, Thing)) :- stated_event(_, approve(A, Thing)).

%! {S} tells {L} that {F} is {Value}.
known_event(tell(S, L, F, Value)) :- stated_event(_, tell(S, L, F, Value)).

%! {S} announces that {F} is {Value}.
known_event(announce(S, F, Value)) :- stated_event(_, announce(S, F, Value)).

%! {S} sends {L} the message '{M}': {F} is {Value}.
known_event(send(M, S, L, F, Value)) :- stated_event(_, send(M, S, L, F, Value)).

%! The message '{M}' is delivered.
known_event(deliver(M)) :- stated_event(_, deliver(M)).

%! The message '{M}' is acknowledged.
known_event(ack(M)) :- stated_event(_, ack(M)).

%! {A} could act, and does nothing.
known_event(act(A)) :- stated_event(_, act(A)).

%! this is not an event; the events are enter(A,P), leave(A), change(F,V,P), observe(A,F), look(A,F), approve(A,Thing),
%! tell(S,L,F,V), announce(S,F,V), send(M,S,L,F,V), deliver(M), ack(M) and act(A)
fault(Fact, no_such_event) :- stated_event(Fact, Event), not known_event(Event).

%! {A} perceives this from elsewhere, unnoticed.
about_notice(spies(A, T), T) :- spies(A, T).

%! {A} fails to notice.
about_notice(misses(A, T), T) :- misses(A, T).
