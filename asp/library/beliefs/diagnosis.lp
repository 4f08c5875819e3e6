% Which beliefs and estimates are wrong. These rules compare views, so no agent could work them out.
% Reads:   agent/1, believes/3, goes_by/4, holds/2, own_profile/3, profile_in/3, reported/2, story_fluent/1,
%          story_leaves/4, value_during/4, view/1, will_do/2
% Derives: false_belief/2, no_estimate/2, pictures/2, stale_belief/2, tracked/2, wrong_about/2, wrong_estimate/2,
%          wrong_prediction/2

%! {A} believes that {F} is {Value}, and it is {Truth}.
false_belief(A, F) :- agent(A), believes(A, F, Value), holds(F, Truth), Value != Truth.

%! {A}'s belief that {F} is {Value} was true at step {D}, and is out of date.
stale_belief(A, F) :-
    false_belief(A, F), believes(A, F, Value), story_leaves(A, F, Value, D),
    value_during(F, Value, From, Until), From <= D, D < Until.

%! What {A} thinks {B} believes is a picture of {B}'s own view.
pictures((A, B), B) :- story_fluent(_), view((A, B)), agent(A).

%! {V} is a picture of {Real}, and so is its view of {A} of theirs.
pictures((V, A), (Real, A)) :- view((V, A)), pictures(V, Real).

%! {F} is followed through the story for {Real}, to compare it with {V}.
tracked(Real, F) :- reported(V, F), pictures(V, Real).

%! For {V}, {F} is {Value}, but not in {Real}, which it pictures.
wrong_about(V, F) :-
    reported(V, F), pictures(V, Real), story_leaves(V, F, Value, _), not goes_by(V, F, _, _),
    not story_leaves(Real, F, Value, _).

%! {A} expects {B} to take the action {Action}, and {B} will not.
wrong_prediction((A, B), Action) :- view((A, B)), agent(A), will_do((A, B), Action), not will_do(B, Action).

%! {B} will take the action {Action}, and {A} does not expect it.
wrong_prediction((A, B), Action) :- view((A, B)), agent(A), will_do(B, Action), not will_do((A, B), Action).

%! {V} credits {B} with {Trait} as its {Aspect}, wrongly.
wrong_estimate((V, B), Aspect) :-
    view((V, B)), own_profile((V, B), Aspect, Trait), not own_profile(B, Aspect, Trait).

%! {V}'s estimate of {B}'s {Aspect} leaves out {Trait}.
wrong_estimate((V, B), Aspect) :-
    view((V, B)), own_profile((V, B), Aspect, _), own_profile(B, Aspect, Trait), not own_profile((V, B), Aspect, Trait).

%! {V} knows nothing of {B}'s {Aspect}.
no_estimate((V, B), Aspect) :- view((V, B)), own_profile(B, Aspect, _), not profile_in((V, B), Aspect, _).
