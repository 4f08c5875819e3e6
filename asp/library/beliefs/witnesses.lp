% Who witnesses each step of a story, and which views the step reaches.
% Reads:   agent/1, located/5, misses/2, occurs/2, spies/2, step_concerns/2, step_era/2, traced/2, utters/4
% Derives: announces/3, delivery/3, follows/2, inattentive/2, looked_for/4, perceives/2, receipt/3, staged_at/3,
%          step_reaches/2, takes_part/2, witness/2

%! It matters whether {A} perceives step {T}, which is about {F}.
follows(A, step(T)) :- traced(A, F), agent(A), step_concerns(T, F).

%! {V} perceives step {T}, which is about {F}, so it matters whether its view of {A} does.
follows((V, A), step(T)) :- perceives(V, step(T)), traced((V, A), F), step_concerns(T, F).

%! Step {T}, in era {Era}, is a change at {P}.
staged_at(T, Era, P) :- occurs(T, change(_, _, P)), step_era(T, Era).

%! Step {T}, in era {Era}, is an entry to {P}.
staged_at(T, Era, P) :- occurs(T, enter(_, P)), step_era(T, Era).

%! Step {T}, in era {Era}, is an announcement by {S}.
announces(S, Era, T) :- occurs(T, announce(S, _, _)), step_era(T, Era).

%! Step {T} is an announcement by {S}, who is at {P}.
staged_at(T, Era, P) :- announces(S, Era, T), located(S, Era, P, From, Until), From <= T, T < Until.

%! {A} is the observer at step {T}.
takes_part(T, A) :- occurs(T, observe(A, _)).

%! {A} gives the approval at step {T}.
takes_part(T, A) :- occurs(T, approve(A, _)).

%! {S} is the speaker at step {T}.
takes_part(T, S) :- utters(T, S, _, _).

%! {L} is spoken to at step {T}.
takes_part(T, L) :- occurs(T, tell(_, L, _, _)).

%! At step {T}, {S}'s message {M} is delivered to {L}.
delivery(T, S, L) :- occurs(T, deliver(M)), occurs(_, send(M, S, L, _, _)).

%! At step {T}, {S} gets {L}'s receipt for {M}.
receipt(T, S, L) :- occurs(T, ack(M)), occurs(_, send(M, S, L, _, _)).

%! {L} gets a message at step {T}.
takes_part(T, L) :- delivery(T, _, L).

%! {S} gets a receipt at step {T}.
takes_part(T, S) :- receipt(T, S, _).

%! It matters whether {A} is at {P} at step {T}, for its own view.
looked_for(A, Era, P, T) :- follows(A, step(T)), agent(A), staged_at(T, Era, P).

%! It matters whether {A} is at {P} at step {T}, for {V}'s view of it.
looked_for(A, Era, P, T) :- follows((V, A), step(T)), staged_at(T, Era, P).

%! {A} takes part in step {T}.
witness(step(T), A) :- takes_part(T, A).

%! {A} is at {P}, where step {T} happens.
witness(step(T), A) :- looked_for(A, Era, P, T), located(A, Era, P, From, Until), From <= T, T < Until.

%! {A} fails to notice step {T}.
inattentive(A, step(T)) :- misses(A, T).

%! {A} spies on step {T}.
perceives(A, step(T)) :- spies(A, T), occurs(T, _).

%! {V} perceives step {T}.
step_reaches(T, V) :- perceives(V, step(T)), occurs(T, _).

%! {L} gets a message at step {T}, and sees that it is from {S}.
step_reaches(T, (L, S)) :- delivery(T, S, L), perceives(L, step(T)).

%! At step {T}, a receipt tells {S} that {L} has its message.
step_reaches(T, (S, L)) :- receipt(T, S, L), perceives(S, step(T)).

%! At step {T}, a receipt tells {S} that {L} has seen who sent the message.
step_reaches(T, ((S, L), S)) :- receipt(T, S, L), perceives(S, step(T)).
