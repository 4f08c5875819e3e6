% How pressing each urge is. A lower key comes first: the rank, then the speaker's own area, then the most points.
% Reads:   bears/4, expert/2, hazard/4, mind/2, relevant/2, unsaid/2, urge/4
% Derives: at_home/2, heft/2, pressing/5

%! {E} lies in {A}'s own area.
at_home(V, E) :- mind(V, A), unsaid(V, E), relevant(E, about(_, Area)), expert(A, Area).

%! {E} is worth {N} points at most, either way.
heft(E, N) :- urge(_, E, _, _), N = #max { 0; |S| : bears(E, _, _, S); S : hazard(E, _, _, S) }.

%! {V} would make {Move}, in its own area.
pressing(V, E, Move, Rank, (0, -N)) :- urge(V, E, Move, Rank), heft(E, N), at_home(V, E).

%! {V} would make {Move}, outside its own area.
pressing(V, E, Move, Rank, (1, -N)) :- urge(V, E, Move, Rank), heft(E, N), not at_home(V, E).
