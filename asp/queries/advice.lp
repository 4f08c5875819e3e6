% What would follow if A, who is advised, sent some of its evidence to B. R numbers the messages that it could send.
% They are events like any others, on steps past the end of the story, but count as delivered at the first chance.
% Reads:   advised/1, advised_at/1, advising/3, planned_after/1, policy_reads/1, sendable/5, stands_for/2, takes/5
% Derives: arrives_at/2, asked_view/1, cites_step/2, happens/2, message_step/2, planned_step/1, policy_fluent/1,
%          really_accepted/1, tracked/2

%! What {A} expects of {B} is asked about.
asked_view((A, B)) :- advising(A, B, _).

%! {B}, who is to act, is asked about.
asked_view(B) :- advising(_, B, _).

%! A policy reads {F}.
policy_fluent(F) :- policy_reads(Fluents), stands_for(Fluents, F).

%! {F} is followed through the story for {A}, for {B}, and for the one's view of the other.
tracked((A; B; (A, B)), F) :- advising(A, B, _), policy_fluent(F).

%! Message {R} has three steps, the first of which is {T}.
message_step(R, T) :- sendable(R, _, _, _, _), planned_after(End), T = End + 3 * R - 2.

%! Step {U} is for message {R}.
planned_step(U) :- message_step(R, T), U = T..T + 2.

%! Sent just after step {Now}, what step {T} brings arrives at step {U}.
arrives_at(T, U) :- planned_step(T), advised_at(Now), U = Now + 2.

%! Message {R} cites step {O}.
cites_step(T, O) :- message_step(R, T), sendable(R, _, _, _, O).

%! {A} sends message {R} to {B}.
happens(T, send(("advice", R), A, B, F, Value)) :-
    advised(R), message_step(R, T), sendable(R, F, Value, _, _), advising(A, B, _).

%! Message {R} is delivered.
happens(T + 1, deliver(("advice", R))) :- advised(R), message_step(R, T).

%! Message {R} is acknowledged.
happens(T + 2, ack(("advice", R))) :- advised(R), message_step(R, T).

%! {B} really accepts message {R}.
really_accepted(R) :- advising(_, B, _), message_step(R, T), takes(B, _, _, _, step(T + 1)).
