% Acts that cannot have happened. A story with acts is checked as it is written, and again once they are played.
% Reads:   brings_about/2, did/3, happens/2, played/0
% Derives: acts_at/2, done_at/1, fault/2, last_step/1, unplayed/0

%! Step {T} is {A}'s to act.
acts_at(T, A) :- happens(T, act(A)).

%! The story has acts, and its last step is {T}.
last_step(T) :- acts_at(_, _), T = #max { U : happens(U, _) }.

%! The story has acts, and what is done at them is not known yet.
unplayed :- acts_at(_, _), not played.

%! Something is done at step {T}, so the step may also have the event that it brings about.
done_at(T) :- did(_, _, T).

%! an action cannot bring about act({A}); give that a step of its own
fault(brings_about(Action, act(A)), act_by_action) :- brings_about(Action, act(A)).

%! a step holds one event at most, and {Action} brings about {Other} too
fault(brings_about(Action, Event), also_brings_about(Other)) :-
    brings_about(Action, Event), brings_about(Action, Other), Event > Other.

%! a step holds one event at most, and here {A} would both {Action} and {Other}, which each bring one about
fault(happens(T, act(A)), two_deeds(Action, Other)) :-
    did(A, Action, T), did(A, Other, T), Action < Other, brings_about(Action, E), brings_about(Other, D), E != D.
