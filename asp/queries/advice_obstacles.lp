% Why no messages would do: what becomes of each, if the adviser A sends them all to B.
% Reads:   advising/3, disregards/4, hindered/3, holds/2, message_step/2, no_estimate/2, policy_fluent/1,
%          really_accepted/1, sendable/5, story_leaves/4, takes/5
% Derives: advice_obstacle/4, advised/1, contemplated/2, expected_through/1, gets_through/1

%! Message {R} is tried.
advised(R) :- sendable(R, _, _, _, _).

%! It matters whether anything stands in the way of {Action} in {A}'s view of {B}.
contemplated((A, B), Action) :- advising(A, B, Action).

%! {A} thinks {B} cannot {Action}: clause({Reason}).
advice_obstacle(held_back(Reason), A, B, Action) :- advising(A, B, Action), hindered((A, B), Action, Reason).

%! {A} does not know {B}'s {Aspect}.
advice_obstacle(no_estimate(Aspect), A, B, Action) :- advising(A, B, Action), no_estimate((A, B), Aspect),
    Aspect = (goal; policy).

%! {A} has no evidence about {F}.
advice_obstacle(no_evidence(F), A, B, Action) :-
    advising(A, B, Action), policy_fluent(F), not story_leaves(A, F, _, _).

%! {A} believes that {F} is {Value}, but that is not true.
advice_obstacle(untrue(F, Value), A, B, Action) :-
    advising(A, B, Action), policy_fluent(F), story_leaves(A, F, Value, _), not holds(F, Value).

%! The recipient accepts message {R}, which is about {F}.
gets_through(F) :- really_accepted(R), sendable(R, F, _, _, _).

%! {B} would ignore that {F} is {Value}: clause({Reason}).
advice_obstacle(refused(F, Value, Reason), A, B, Action) :-
    advising(A, B, Action), sendable(R, F, Value, _, _), not gets_through(F), message_step(R, T),
    disregards(B, F, T + 1, Reason).

%! {A} expects {B} to accept message {R}, which is about {F}, and {B} does.
expected_through(F) :- advising(A, B, _), really_accepted(R), message_step(R, T), takes((A, B), F, _, _, step(T + 2)).

%! {A} thinks {B} would ignore that {F} is {Value}: clause({Reason}).
advice_obstacle(refusal_expected(F, Value, Reason), A, B, Action) :-
    advising(A, B, Action), really_accepted(R), sendable(R, F, Value, _, _), not expected_through(F),
    message_step(R, T), disregards((A, B), F, T + 2, Reason).

%! {A} thinks {B} has later news than that {F} is {Value}.
advice_obstacle(outdated(F, Value), A, B, Action) :-
    advising(A, B, Action), expected_through(F), sendable(_, F, Value, _, _), not story_leaves((A, B), F, Value, _).

%! {A} does not expect {B} to {Action} on believing that {F} is {Value}.
advice_obstacle(not_enough(F, Value), A, B, Action) :-
    advising(A, B, Action), expected_through(F), sendable(_, F, Value, _, _), story_leaves((A, B), F, Value, _).

%! No rule for intends/2 reads a belief, so no message can change what {B} does.
advice_obstacle(no_belief_matters, A, B, Action) :- advising(A, B, Action), not policy_fluent(_).
