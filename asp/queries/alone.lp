% One agent's decision with no discussion, for comparison with the panel's.
% It goes by the briefings of every expert A with alone(A), and holds them to the Critic's standards.
% Reads:   alone/1, briefed/2, spoils/2, witnessed/2
% Derives: flagged/1, tabled/3

%! {E} is in {A}'s briefing, and is taken as said.
tabled(0, A, E) :- alone(A), briefed(A, E).

%! {F} is a flaw that the Critic would flag.
flagged(F) :- spoils(F, _).

%! {A} has {E} from the story, and it is taken as said.
tabled(0, A, E) :- alone(A), witnessed(A, E).
