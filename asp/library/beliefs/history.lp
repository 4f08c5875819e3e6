% What was believed, and what was true, just after a given step.
% Reads:   answers_as/2, ask_at/3, bound_step/1, occurs/2, ranges_over/2, seen_looking/3, sought_at/3, sought_step/1,
%          sought_truth/2, stands_for/2, story_fluent/1, takes/5, value_during/4
% Derives: believed_by_step/4, believes_at/4, holds_at/3, latest_by_step/4, looked_back/3, posed_at/3, step_fits/2,
%          tracked/2, truth_wanted/2, unknown_at/3

%! A rule reads step {T} by number.
step_fits(T, T) :- sought_step(T), T != "_".

%! A rule over any step reads step {T}.
step_fits("_", T) :- sought_step("_"), occurs(T, _).

%! The body of a rule makes its step {T}.
step_fits("_", T) :- bound_step(T).

%! {W} is asked about {F} as of step {T}.
posed_at(W, F, T) :- ask_at(W, F, T).

%! A rule reads what {W} believed about {F} as of step {T}.
posed_at(W, F, T) :-
    sought_at(Pattern, Fluents, Steps), ranges_over(Pattern, W), stands_for(Fluents, F), step_fits(Steps, T).

%! {F} is followed through the story for {V}, which is asked about the past.
tracked(V, F) :- posed_at(W, F, _), answers_as(W, V), story_fluent(F).

%! {W}, which answers as {V}, is asked about {F} as of step {T}.
looked_back(V, F, T) :- posed_at(W, F, T), answers_as(W, V).

%! By step {T}, the latest word on {F} that {V} had taken, or seen its agent look for, was dated {D}.
latest_by_step(V, F, T, D) :-
    looked_back(V, F, T), D = #max { O : takes(V, F, _, O, step(U)), U <= T; U : seen_looking(V, F, U), U <= T }.

%! Of all that {V} had taken about {F} by step {T}, {Value} had the latest date.
believed_by_step(V, F, Value, T) :- latest_by_step(V, F, T, D), takes(V, F, Value, D, step(_)).

%! Just after step {T}, {W} believed that {F} was {Value}.
believes_at(W, F, Value, T) :- posed_at(W, F, T), answers_as(W, V), believed_by_step(V, F, Value, T).

%! Just after step {T}, {W} had no value for {F}.
unknown_at(W, F, T) :- posed_at(W, F, T), not believes_at(W, F, _, T).

%! The truth about {F} at step {T} is asked for.
truth_wanted(F, T) :- ask_at(_, F, T).

%! The truth about {F} at step {T} is read by a rule.
truth_wanted(F, T) :- sought_truth(Fluents, Steps), stands_for(Fluents, F), step_fits(Steps, T).

%! Just after step {T}, {F} was {Value}, as it had been since step {From}.
holds_at(F, Value, T) :- truth_wanted(F, T), value_during(F, Value, From, Until), From <= T, T < Until.
