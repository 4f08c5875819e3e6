% Which evidence tells against which. A better source wins a conflict, then the fresher; a tie goes both ways.
% Reads:   conflicts/2, dated/2, incomparable/2, logged/3, other_reading/2, outdated/1, same_origin/2, says/3,
%          strength/2, undercuts/2
% Derives: at_odds/2, challenges/2, disagrees/3, fresher/2, opposed/2, stronger/2, undermines/2

%! {E} says that {F} is {X}, and {D} that it is {Y}.
disagrees(E, D, F) :- says(E, F, X), says(D, F, Y), X != Y, not other_reading(E, D).

%! The scenario says that {E} and {D} conflict.
at_odds(E, D) :- conflicts(E, D).

%! {E} was given as a rebuttal of {D}, and they differ on no one fact.
at_odds(E, D) :- logged(_, _, rebut(E, D)), not disagrees(E, D, _).

%! {D} conflicts with {E}, and conflict is mutual.
at_odds(E, D) :- at_odds(D, E).

%! {E} and {D} conflict as wholes.
opposed(E, D) :- at_odds(E, D).

%! {E} and {D} differ on {F}.
opposed(E, D) :- disagrees(E, D, F).

%! {E} dates from {When}, and its rival {D} from {Earlier}.
fresher(E, D) :- opposed(E, D), dated(E, When), dated(D, Earlier), When > Earlier.

%! {D} is stale, and its rival {E} is not.
fresher(E, D) :- opposed(E, D), outdated(D), not outdated(E).

%! The source of {E} ranks {N}, and that of its rival {D} only {M}.
stronger(E, D) :- opposed(E, D), strength(E, N), strength(D, M), N > M, not incomparable(E, D).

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
