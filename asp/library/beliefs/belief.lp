% What each view believes: of the values that it takes, the one with the latest date D.
% A story is dated by its steps. A discussion comes after it, so what a view goes by there replaces the story.
% Reads:   goes_by/4, official/1, posed/2, reported/2, seen_looking/3, sought_unknown/2, stands_for/2, takes/5,
%          tracked/2, view_alias/2
% Derives: believes/3, latest_date/3, story_leaves/4, unknown/2

%! In the discussion, {V} takes it from {X} that {F} is {Value}.
believes(V, F, Value) :- goes_by(V, F, Value, X).

%! The latest word on {F} that {V} has taken in the story, or seen its agent look for, is dated {D}.
latest_date(V, F, D) :- tracked(V, F), D = #max { O : takes(V, F, _, O, step(_)); T : seen_looking(V, F, T) }.

%! Of all that {V} has taken about {F} in the story, {Value}, from step {T}, has the latest date.
story_leaves(V, F, Value, D) :- latest_date(V, F, D), takes(V, F, Value, D, step(T)).

%! {V} believes that {F} is {Value}, as of step {D}, and has taken nothing later.
believes(V, F, Value) :- reported(V, F), story_leaves(V, F, Value, D), not goes_by(V, F, _, _).

%! {W} is {V}, which believes that {F} is {Value}.
believes(W, F, Value) :- view_alias(W, V), believes(V, F, Value).

%! {W} has no value for {F}.
unknown(W, F) :- posed(W, F), not believes(W, F, _).

%! {V} speaks for the panel and has no value for {F}, which a rule over any view reads.
unknown(V, F) :- sought_unknown("_", Fluents), stands_for(Fluents, F), official(V), not believes(V, F, _).
