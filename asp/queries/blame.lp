% From a harm back to its cause. rests(Atom) is an atom of the story whose presence or absence a proof uses, with _any for
% a variable. The proof is of the harm, or of an intention: the story is then cut where its agent is about to act.
% Reads:   about_to_act/2, answers_as/2, believes/3, brings_about/2, carries/2, did/3, disregards/4, goes_by/4, holds/2,
%          learnt_at/4, misses/2, occurs/2, receives/5, rests/1, stale_belief/2, step_reaches/2, story_leaves/4,
%          takes/5, utters/4, value_during/4, wrong_about/2
% Derives: behind_on/4, blame/3, relied_on/2, reported/2, rests_on_step/1, traces_to/4

%! At when({T}), {A} proceeded to {Action}.
traces_to(T, A, Action, done) :- rests(did(A, Action, T)), did(A, Action, T).

%! At when({T}), {A} proceeded to {Action}.
traces_to(T, A, Action, done) :- rests_on_step(T), did(A, Action, T), brings_about(Action, _).

%! At when({T}), {A} could act, and did not {Action}.
traces_to(T, A, Action, undone) :- rests(did(Who, Action, When)), occurs(T, act(A)), Who = (A; _any), When = (T; _any),
    Action != _any, not did(A, Action, T).

%! The proof uses the event of step {T}.
rests_on_step(T) :- rests(happens(T, _)).

%! The proof uses that {F} is {Value}, which it became at step {T}.
rests_on_step(T) :- rests(holds(F, Value)), value_during(F, Value, T, #sup).

%! The proof uses that {F} was {Value} at step {U}, as it had been since step {T}.
rests_on_step(T) :- rests(holds_at(F, Value, U)), value_during(F, Value, T, Until), T <= U, U < Until.

%! The proof uses {V}'s belief about {F}, which came at step {T}.
rests_on_step(T) :- relied_on(V, F), learnt_at(V, F, _, T).

%! The proof uses {V}'s belief that {F} is {Value}, which it had become at step {T}.
rests_on_step(T) :- relied_on(V, F), story_leaves(V, F, Value, D), value_during(F, Value, T, Until), T <= D, D < Until.

%! The proof uses what was said at step {U}, and reached {V} at step {T}.
rests_on_step(U) :- relied_on(V, F), learnt_at(V, F, _, T), carries(T, U).

%! The proof uses what {W} believes about {F}, or that it does not believe something of it.
relied_on(V, F) :- rests((believes(W, F, _); unknown(W, F); false_belief(W, F); stale_belief(W, F))), answers_as(W, V).

%! What {V} has of {F} from the story is wanted, as a proof uses it.
reported(V, F) :- relied_on(V, F).

%! {A} is about to act, and goes by {F}, which has been {Truth} since step {U}, as {A} does not believe.
behind_on(A, F, Truth, U) :- about_to_act(A, _), relied_on(A, F), value_during(F, Truth, U, #sup),
    not believes(A, F, Truth).

%! {A} is behind on the change at step {U}.
rests_on_step(U) :- behind_on(A, _, _, U).

%! {A} believed that {F} was {Value}, which was true.
blame(F, 1, rightly(A, Value)) :- about_to_act(A, _), relied_on(A, F), believes(A, F, Value), holds(F, Value).

%! {A} believed that {F} was {Value}, as of when({D}). That belief was stale.
blame(F, 1, stale(A, Value, D)) :- behind_on(A, F, _, _), stale_belief(A, F), story_leaves(A, F, Value, D).

%! {A} believed that {F} was {Value}, on what {S} said at when({U}). That was false.
blame(F, 1, misled(A, Value, S, U)) :- behind_on(A, F, _, _), not stale_belief(A, F), learnt_at(A, F, _, T),
    carries(T, U), utters(U, S, F, Value).

%! {A} believed that {F} was {Value}, on what {S} said at when({U}). The story does not say whether that was so.
blame(F, 1, on_trust(A, Value, S, U)) :- about_to_act(A, _), relied_on(A, F), not holds(F, _), learnt_at(A, F, _, T),
    carries(T, U), utters(U, S, F, Value).

%! {A} believed that {F} was {Value}, from {E}.
blame(F, 1, briefed(A, Value, E)) :- about_to_act(A, _), relied_on(A, F), goes_by(A, F, Value, E), not holds(F, Value).

%! {A} had no belief about {F}.
blame(F, 1, ignorant(A)) :- about_to_act(A, _), relied_on(A, F), not believes(A, F, _).

%! {A} failed to notice that {F} became {Truth} at when({U}).
blame(F, 2, overlooked(A, Truth, U)) :- behind_on(A, F, Truth, U), misses(A, U).

%! {A} missed the change of {F} to {Truth} at when({U}), not being at {P}.
blame(F, 2, away(A, Truth, U, P)) :- behind_on(A, F, Truth, U), occurs(U, change(F, _, P)), not misses(A, U),
    not step_reaches(U, A).

%! {A} saw {F} become {Truth} at when({U}), and went by other word.
blame(F, 2, swayed(A, Truth, U)) :- behind_on(A, F, Truth, U), takes(A, F, Truth, U, step(U)).

%! {A} ignored at when({T}) that {F} was {Truth}: clause({Reason}).
blame(F, 3, ignored(A, Truth, T, Reason)) :- behind_on(A, F, Truth, U), receives(A, F, Truth, _, T), U <= T,
    disregards(A, F, T, Reason), Reason != own_words.

%! who({V}) believed that {F} was {Value}, and was wrong.
blame(F, 4, misread(V, Value)) :- about_to_act(_, _), relied_on(V, F), wrong_about(V, F), believes(V, F, Value).
