% How long things stay as they are. Steps may have gaps, so the next change has to be searched for.
% Cutting the story into eras keeps that search, and any look-up by step, from growing with the story.
% Reads:   alters/2, occurs/2, planned_step/1
% Derives: alters_in/3, era_length/1, first_alters/3, next_alters/3, step_era/2, story_begun/0, story_span/3,
%          story_step/1, unaltered/3

#const events_per_era = 2048.
#const fewest_eras = 3.

%! Step {T} has happened, and is not merely planned.
story_step(T) :- occurs(T, _), not planned_step(T).

%! Something has happened.
story_begun :- story_step(_).

%! The story has {Count} events, from step {First} to step {Last}.
story_span(First, Last, Count) :-
    story_begun, First <= Last,
    First = #min { T : story_step(T) }, Last = #max { T : story_step(T) }, Count = #count { T : story_step(T) }.

%! With {Count} events from step {First} to step {Last}, an era is {Length} steps long.
era_length(Length) :-
    story_span(First, Last, Count), Eras = fewest_eras + Count / events_per_era,
    Length = Last / Eras - First / Eras + 1.

%! Step {T} is in era {Era}.
step_era(T, Era) :- story_step(T), era_length(Length), Era = T / Length.

%! The story ends in era {Era}.
step_era(#sup, Era) :- story_span(_, Last, _), era_length(Length), Era = Last / Length.

%! {Thing} changes at step {T}, in era {Era}.
alters_in(Thing, Era, T) :- alters(Thing, T), step_era(T, Era).

%! The first change of {Thing} in era {Era} is at step {T}.
first_alters(Thing, Era, T) :- alters_in(Thing, Era, _), T = #min { U : alters_in(Thing, Era, U) }.

%! The first change of {Thing} after era {Era} is at {T}.
next_alters(Thing, Era, T) :- first_alters(Thing, Era, _), T = #min { U : first_alters(Thing, Later, U), Later > Era }.

%! After step {T}, {Thing} stays as it is until {U}.
unaltered(Thing, T, U) :-
    alters_in(Thing, Era, T),
    U = #min { Next : alters_in(Thing, Era, Next), Next > T; Next : next_alters(Thing, Era, Next) }.
