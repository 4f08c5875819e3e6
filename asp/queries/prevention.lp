% What an agent could have been told just before it acted. sent_warning(U, Warning) makes a warning/7 the event of step U.
% That is past the end of the story, but it counts as arriving just before the act.
% Reads:   about_to_act/2, agent/1, disregards/4, holds/2, only_from/1, only_to/1, origin_kind/2, policy_reads/1,
%          reported/2, sent_warning/2, stands_for/2, story_leaves/4, takes/5
% Derives: acts_on/3, arrives_at/2, cites_step/2, could_cite/5, happens/2, in_the_dark/5, may_warn/2, planned_step/1,
%          tracked/2, unwarned/4, warning/7

%! Step {U} is for a warning.
planned_step(U) :- sent_warning(U, _).

%! {S} tells {A} that {F} is {Value}.
happens(U, tell(S, A, F, Value)) :- sent_warning(U, warning(_, A, F, Value, _, _, S)).

%! The warning at step {U} cites step {O}.
cites_step(U, O) :- sent_warning(U, warning(_, _, _, _, O, _, _)).

%! The warning at step {U} arrives just before step {T}.
arrives_at(U, T - 1) :- sent_warning(U, warning(T, _, _, _, _, _, _)).

%! {A} is about to act and may be told something, and a policy reads {F}, which is {Value}.
acts_on(A, F, Value) :- about_to_act(A, _), policy_reads(Fluents), stands_for(Fluents, F), holds(F, Value),
    A = B : only_to(B).

%! {S} may speak to {A}, who is about to act.
may_warn(S, A) :- about_to_act(A, _), agent(S), S != A, S = B : only_from(B).

%! {F} is followed through the story for {A}, and for {S}, who might warn it.
tracked((A; S), F) :- acts_on(A, F, _), may_warn(S, A).

%! {A} does not believe that {F} is {Value}, and {S} might say so.
in_the_dark(A, A, S, F, Value) :- acts_on(A, F, Value), may_warn(S, A), not story_leaves(A, F, Value, _).

%! A rule reads what {A} thinks that {S} believes of {F}, which is not that it is {Value}.
in_the_dark((A, S), A, S, F, Value) :- acts_on(A, F, Value), may_warn(S, A), reported((A, S), F),
    not story_leaves((A, S), F, Value, _).

%! {S} believes that {F} is {Value}, which is true, and holds a {Kind} from step {O} for it.
could_cite(S, F, Value, Kind, O) :- in_the_dark(_, _, S, F, Value), story_leaves(S, F, Value, _),
    takes(S, F, Value, O, step(_)), origin_kind(O, Kind).

%! {S} tells {A} that {F} is {Value}, citing the {Kind} at when({O}).
warning(T, A, F, Value, O, Kind, S) :- about_to_act(A, T), in_the_dark(_, A, S, F, Value),
    could_cite(S, F, Value, Kind, O), U <= O : could_cite(S, F, Value, Kind, U).

%! Before when({T}), nobody who could tell {A} knew that {F} was {Value}.
unwarned(no_evidence(F), T, A, Value) :- about_to_act(A, T), in_the_dark(A, A, _, F, Value),
    not could_cite(_, F, Value, _, _).

%! Before when({T}), {A} would ignore {S}'s word that {F} was {Value}: clause({Reason}).
unwarned(refused(F, Value, Reason), T, A, S) :- about_to_act(A, T), sent_warning(U, warning(T, A, F, Value, _, _, S)),
    disregards(A, F, U, Reason).

%! Before when({T}), {A} had later word on {F} than {S} could cite.
unwarned(outdated(F, Value), T, A, S) :- about_to_act(A, T), sent_warning(U, warning(T, A, F, Value, _, _, S)),
    takes(A, F, _, _, step(U)), not story_leaves(A, F, Value, _).
