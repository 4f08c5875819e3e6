% Why no messages would do: what becomes of each, if the adviser A sends them all to B.
% Reads:   advising/3, disregards/4, hindered/3, holds/2, message_step/2, no_estimate/2, policy_fluent/1,
%          really_accepted/1, sendable/5, story_leaves/4, takes/5
% Derives: advice_obstacle/1, advised/1, contemplated/2, expected_through/1, gets_through/1

%! Message {R} is tried.
advised(R) :- sendable(R, _, _, _, _).

%! It matters whether anything stands in the way of {Action} in {A}'s view of {B}.
contemplated((A, B), Action) :- advising(A, B, Action).

%! {A} expects {B} to be held back: {Reason}.
advice_obstacle(held_back(Reason)) :- advising(A, B, Action), hindered((A, B), Action, Reason).

%! {A} does not know {B}'s {Aspect}.
advice_obstacle(no_estimate(Aspect)) :- advising(A, B, _), no_estimate((A, B), Aspect), Aspect = (goal; policy).

%! {A} has no evidence about {F}.
advice_obstacle(no_evidence(F)) :- advising(A, _, _), policy_fluent(F), not story_leaves(A, F, _, _).

%! {A} believes that {F} is {Value}, which is not true.
advice_obstacle(untrue(F, Value)) :-
    advising(A, _, _), policy_fluent(F), story_leaves(A, F, Value, _), not holds(F, Value).

%! The recipient accepts message {R}, which is about {F}.
gets_through(F) :- really_accepted(R), sendable(R, F, _, _, _).

%! {B} would disregard that {F} is {Value}: {Reason}.
advice_obstacle(refused(F, Value, Reason)) :-
    advising(_, B, _), sendable(R, F, Value, _, _), not gets_through(F), message_step(R, T),
    disregards(B, F, T + 1, Reason).

%! {A} expects {B} to accept message {R}, which is about {F}, and {B} does.
expected_through(F) :- advising(A, B, _), really_accepted(R), message_step(R, T), takes((A, B), F, _, _, step(T + 2)).

%! {A} expects {B} to disregard that {F} is {Value}: {Reason}.
advice_obstacle(refusal_expected(F, Value, Reason)) :-
    advising(A, B, _), really_accepted(R), sendable(R, F, Value, _, _), not expected_through(F), message_step(R, T),
    disregards((A, B), F, T + 2, Reason).

%! {A} thinks that {B} has later news of {F} than that it is {Value}.
advice_obstacle(outdated(F, Value)) :-
    advising(A, B, _), expected_through(F), sendable(_, F, Value, _, _), not story_leaves((A, B), F, Value, _).

%! {A} could make {B} believe that {F} is {Value}, and that would not do.
advice_obstacle(not_enough(F, Value)) :-
    advising(A, B, _), expected_through(F), sendable(_, F, Value, _, _), story_leaves((A, B), F, Value, _).

%! The policy reads no belief, so no message can matter.
advice_obstacle(no_belief_matters) :- advising(_, _, _), not policy_fluent(_).
