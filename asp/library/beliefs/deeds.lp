% An intention becomes an event. What A does at step T turns on the story before T, which turns on earlier deeds, so the
% engine solves the story up to each act in turn, and hands back each will_do(A, Action) as willed(A, Action, T).
% Reads:   brings_about/2, story_cut/1, willed/3
% Derives: did/3, happens/2

%! Step {T} is {A}'s to act, and on its beliefs just before it, {A} was going to {Action}.
did(A, Action, T) :- willed(A, Action, T), happens(T, act(A)), T <= Now : story_cut(Now).

%! At step {T}, {A} proceeds to {Action}, which brings about {Event}.
happens(T, Event) :- did(A, Action, T), brings_about(Action, Event).
