% Which evidence tells against which. A better source wins a conflict, then the fresher; a tie goes both ways.
% Reads:   conflicts/2, dated/2, logged/3, outdated/1, same_origin/2, says/3, strength/2, undercuts/2
% Derives: challenges/2, fresher/2, opposed/2, stronger/2, undermines/2

%! The scenario says that {E} and {D} conflict.
opposed(E, D) :- conflicts(E, D).

%! {E} says that {F} is {X}, and {D} that it is {Y}.
opposed(E, D) :- says(E, F, X), says(D, F, Y), X != Y.

%! {E} was given as a rebuttal of {D}.
opposed(E, D) :- logged(_, _, rebut(E, D)).

%! {D} conflicts with {E}, and conflict is mutual.
opposed(E, D) :- opposed(D, E).

%! {E} dates from {When}, and {D} from {Earlier}.
fresher(E, D) :- opposed(E, D), dated(E, When), dated(D, Earlier), When > Earlier.

%! {D} is stale and {E} is not.
fresher(E, D) :- opposed(E, D), outdated(D), not outdated(E).

%! {E} has a better source than {D}.
stronger(E, D) :- opposed(E, D), strength(E, N), strength(D, M), N > M.

%! {E} has as good a source as {D}, and is fresher.
stronger(E, D) :- fresher(E, D), strength(E, N), strength(D, N).

%! The scenario says that {E} undercuts {D}.
undermines(E, D) :- undercuts(E, D).

%! {E} was given to undercut {D}.
undermines(E, D) :- logged(_, _, undercut(E, D)).

%! {E} undercuts {C}, which has the same origin as {D}.
undermines(E, D) :- undercuts(E, C), same_origin(C, D), E != D.

%! {E} conflicts with {D}, and {D} is not the stronger.
challenges(E, D) :- opposed(E, D), not stronger(D, E).

%! {E} undercuts {D}.
challenges(E, D) :- undermines(E, D).
