% What an expert can testify to: testimony(A, F, X, Source, D) is A's word that F is X, as of step D of the story.
% Source is by_sight, heard(S) for hearsay from S, or by_check for a look taken during the discussion.
% Reads:   attests/2, carries/2, expert/1, floor_reason/1, has_capability/2, holds/2, logged/3, mind/2, occurs/2,
%          on_show/2, put_to/3, routed/2, saying/2, speaking/1, story_fluent/1, story_leaves/4, takes/5, told_by/5,
%          unaltered/3
% Derives: can_attest/2, has/2, looks_again/2, may_check/2, saw_it/3, sworn/3, talking/0, tracked/2, witnessed/2

%! {V} stands for {A}'s mind, and the story has {F}.
sworn(V, A, F) :- mind(V, A), story_fluent(F).

%! {A} speaks of {F} as a witness, so its word is checked against what it has from the story.
sworn(A, A, F) :- attests(A, F), story_fluent(F).

%! {F} is followed through the story for {V}, as a witness.
tracked(V, F) :- sworn(V, _, F).

%! {V} believes that {F} is {X}, and saw that for itself at step {T}.
saw_it(V, F, T) :- sworn(V, _, F), story_leaves(V, F, X, _), takes(V, F, X, T, step(T)), not carries(T, _).

%! {V} believes that {F} is {X}, and last saw that at step {T}.
witnessed(V, testimony(A, F, X, by_sight, T)) :- sworn(V, A, F), story_leaves(V, F, X, _), saw_it(V, F, T),
    U <= T : saw_it(V, F, U).

%! {V} believes that {F} is {X} as of step {D}, on the word of {S} alone.
witnessed(V, testimony(A, F, X, heard(S), D)) :- sworn(V, A, F), story_leaves(V, F, X, D), not saw_it(V, F, _),
    S = #min { Teller : takes(V, F, X, D, step(T)), told_by(V, F, T, Teller, _) }.

%! The expert {A} has the capability to check {F}.
may_check(A, F) :- has_capability(A, check(F)), expert(A).

%! The story leaves the expert {A} at {P}, where {F} is on show.
may_check(A, F) :- on_show(F, P), occurs(T, enter(A, P)), unaltered(place_of(A), T, #sup), expert(A).

%! {A} has been asked to look at {F} again.
looks_again(A, F) :- put_to(A, look_again(F), _).

%! {A} has the floor because {F} needs checking.
looks_again(A, F) :- floor_reason(issue(A, unchecked(F))).

%! {A} has said that it has looked at {F} again.
looks_again(A, F) :- logged(_, A, recheck(F, _)).

%! {A} is saying that it has looked at {F} again.
looks_again(A, F) :- saying(A, recheck(F, _)).

%! {A} looks at {F} again, as it is able to, and finds that it is {X}.
can_attest(A, testimony(A, F, X, by_check, 0)) :- looks_again(A, F), may_check(A, F), holds(F, X).

%! {V} has {E} from the story.
can_attest(V, E) :- witnessed(V, E).

%! {A} has checked {F} for itself, and found that it is {X}.
has(A, testimony(A, F, X, by_check, 0)) :- can_attest(A, testimony(A, F, X, by_check, 0)), mind(A, A).

%! Somebody has the floor, or has had it.
talking :- #count { 1 : speaking(_); 1 : routed(_, _) } > 0.
