% Which view is worked out for which fluent: those asked about, and those that the scenario's rules read.
% The engine lists what the rules read as sought_ facts, in which "_" stands for a variable.
% Reads:   agent/1, answers_as/2, ask/2, asked_view/1, bound_fluent/1, expert/2, named_view/1, sought_belief/2,
%          sought_fluent/1, sought_unknown/2, sought_view/1, story_fluent/1, view/1
% Derives: posed/2, ranges_over/2, reported/2, stands_for/2, traced/2, tracked/2, view_fits/2, view_pattern/1

%! Views like {Pattern} are read.
view_pattern(Pattern) :- sought_view(Pattern).

%! Views like {Pattern} are the start of others that are read.
view_pattern(Pattern) :- view_pattern((Pattern, _)).

%! The pattern names {A}.
view_fits(A, A) :- view_pattern(A), agent(A).

%! A variable can be the agent {A}.
view_fits(A, "_") :- view_pattern("_"), agent(A).

%! A variable can be {W}, which is asked about.
view_fits(W, "_") :- view_pattern("_"), asked_view(W), W != panel.

%! {W} fits the start of the pattern, which goes on with {A}.
view_fits((W, A), (Pattern, A)) :- view_pattern((Pattern, A)), view_fits(W, Pattern), agent(A).

%! {W} fits the start of the pattern, which goes on with any agent, such as {A}.
view_fits((W, A), (Pattern, "_")) :- view_pattern((Pattern, "_")), view_fits(W, Pattern), agent(A).

%! A rule over any view reads {W}.
ranges_over("_", W) :- answers_as(W, _).

%! A rule reads {W} by name.
ranges_over(W, W) :- named_view(W).

%! A rule over views like {Pattern} reads {W}.
ranges_over(Pattern, W) :- sought_view(Pattern), view_fits(W, Pattern).

%! A rule reads {F} by name.
stands_for(F, F) :- sought_fluent(F), F != "_".

%! A rule over any fluent reads {F}.
stands_for("_", F) :- sought_fluent("_"), story_fluent(F).

%! The body of a rule makes its fluent {F}.
stands_for("_", F) :- bound_fluent(F).

%! {W} is asked about {F}.
posed(W, F) :- ask(W, F).

%! A rule reads whether {W} has a value for {F}.
posed(W, F) :- sought_unknown(Pattern, Fluents), ranges_over(Pattern, W), stands_for(Fluents, F).

%! A rule reads whether the panel has a value for {F}.
posed(panel, F) :- sought_unknown(panel, Fluents), stands_for(Fluents, F).

%! What the story tells {V} about {F} is asked for.
reported(V, F) :- posed(W, F), answers_as(W, V), story_fluent(F).

%! What the story tells {V} about {F} is read by a rule.
reported(V, F) :-
    sought_belief(Pattern, Fluents), stands_for(Fluents, F), story_fluent(F), ranges_over(Pattern, W), answers_as(W, V).

%! What the story tells {V} about {F} carries over into the discussion.
reported(V, F) :- expert(_, _), view(V), story_fluent(F).

%! {F} is followed through the story for {V}, whose belief is wanted.
tracked(V, F) :- reported(V, F).

%! What {V} perceives of {F} matters.
traced(V, F) :- tracked(V, F).

%! What {V} perceives of {F} matters for a view that starts with it.
traced(V, F) :- traced((V, _), F).
