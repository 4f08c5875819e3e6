% The evidence that an adviser A could pass on to B: for each fluent that a policy reads, the latest of each kind.
% Reads:   advising/3, happens/2, holds/2, origin_kind/2, policy_fluent/1, story_leaves/4, takes/5
% Derives: latest_evidence/4, sound_evidence/4, story_end/1

%! {A} holds a {Kind} from step {O} for its belief that {F} is {Value}, which is true.
sound_evidence(F, Value, Kind, O) :-
    advising(A, _, _), policy_fluent(F), story_leaves(A, F, Value, _), holds(F, Value),
    takes(A, F, Value, O, step(_)), origin_kind(O, Kind).

%! The latest {Kind} that says that {F} is {Value} is from step {O}.
latest_evidence(F, Value, Kind, O) :-
    sound_evidence(F, Value, Kind, _), O = #max { U : sound_evidence(F, Value, Kind, U) }.

%! The story's last step is {T}.
story_end(T) :- happens(_, _), T = #max { U : happens(U, _) }.
