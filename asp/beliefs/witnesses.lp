% Who witnesses each step of a story, and which views the step reaches.
% Reads:   agent/1, misses/2, occurs/2, spies/2, stays/4, step_concerns/2, traced/2, utters/4
% Derives: follows/2, inattentive/2, looked_for/2, perceives/2, staged_at/2, step_reaches/2, takes_part/2, witness/2

%! It matters whether {A} perceives step {T}, which is about {F}.
follows(A, step(T)) :- traced(A, F), agent(A), step_concerns(T, F).

%! {V} perceives step {T}, which is about {F}, so it matters whether its view of {A} does.
follows((V, A), step(T)) :- perceives(V, step(T)), traced((V, A), F), step_concerns(T, F).

%! Step {T} is a change at {P}.
staged_at(T, P) :- occurs(T, change(_, _, P)).

%! Step {T} is an entry to {P}.
staged_at(T, P) :- occurs(T, enter(_, P)).

%! Step {T} is an announcement by {S}, who is at {P}.
staged_at(T, P) :- occurs(T, announce(S, _, _)), stays(S, P, From, Until), From <= T, T < Until.

%! {A} is the observer at step {T}.
takes_part(T, A) :- occurs(T, observe(A, _)).

%! {A} gives the approval at step {T}.
takes_part(T, A) :- occurs(T, approve(A, _)).

%! {S} is the speaker at step {T}.
takes_part(T, S) :- utters(T, S, _, _).

%! {L} is spoken to at step {T}.
takes_part(T, L) :- occurs(T, tell(_, L, _, _)).

%! {L} gets the message {M} at step {T}.
takes_part(T, L) :- occurs(T, deliver(M)), occurs(_, send(M, _, L, _, _)).

%! {S} gets the receipt for {M} at step {T}.
takes_part(T, S) :- occurs(T, ack(M)), occurs(_, send(M, S, _, _, _)).

%! It matters whether {A} is at step {T}, for its own view.
looked_for(A, T) :- follows(A, step(T)), agent(A).

%! It matters whether {A} is at step {T}, for {V}'s view of it.
looked_for(A, T) :- follows((V, A), step(T)).

%! {A} takes part in step {T}.
witness(step(T), A) :- takes_part(T, A).

%! {A} is at {P}, where step {T} happens.
witness(step(T), A) :- looked_for(A, T), staged_at(T, P), stays(A, P, From, Until), From <= T, T < Until.

%! {A} fails to notice step {T}.
inattentive(A, step(T)) :- misses(A, T).

%! {A} spies on step {T}.
perceives(A, step(T)) :- spies(A, T), occurs(T, _).

%! {V} perceives step {T}.
step_reaches(T, V) :- perceives(V, step(T)), occurs(T, _).

%! {L} gets {M} at step {T}, and sees that it is from {S}.
step_reaches(T, (L, S)) :- occurs(T, deliver(M)), occurs(_, send(M, S, L, _, _)), perceives(L, step(T)).

%! At step {T}, a receipt tells {S} that {L} has {M}.
step_reaches(T, (S, L)) :- occurs(T, ack(M)), occurs(_, send(M, S, L, _, _)), perceives(S, step(T)).

%! At step {T}, a receipt tells {S} that {L} has seen who sent {M}.
step_reaches(T, ((S, L), S)) :- occurs(T, ack(M)), occurs(_, send(M, S, L, _, _)), perceives(S, step(T)).
