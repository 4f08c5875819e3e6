% How pressing each urge is. A lower key comes first: the rank, then how many peers lack it, then the expert's own area,
% then the most points.
% Reads:   bears/4, delayed/2, expert/2, hastened/3, hazard/4, leaves/4, mind/2, novelty/3, relevant/2, simulated/1,
%          unsaid/2, urge/4
% Derives: at_home/2, heft/2, keyed/3, pressing/5, ranked/5

%! {V} has yet to say {E}, which speaks of {Area}, an area of {A}'s own.
at_home(V, E) :- mind(V, A), unsaid(V, E), relevant(E, about(_, Area)), expert(A, Area).

%! {E} is the subject of an urge, and is worth {N} points at most, either way.
heft(E, N) :- urge(_, E, _, _), N = #max { 0; |S| : bears(E, _, _, S); S : hazard(E, _, _, S) }.

%! {V} would make {Move} at rank {Base}, and with all that hastens it the rank is {Rank}.
ranked(V, E, Move, Rank, Base) :- simulated(V), urge(V, E, Move, Base), not delayed(V, E),
    Rank = #min { Base; R : hastened(V, E, R) }.

%! {V} would make {Move}, and has reason to leave {E} till last.
ranked(V, E, Move, rank_last, Base) :- simulated(V), urge(V, E, Move, Base), delayed(V, E).

%! {V} would make {Move}, which is worth {N}, in its own area.
pressing(V, E, Move, Rank, (0, -N, Base)) :- ranked(V, E, Move, Rank, Base), heft(E, N), at_home(V, E).

%! {V} would make {Move}, which is worth {N}, outside its own area.
pressing(V, E, Move, Rank, (1, -N, Base)) :- ranked(V, E, Move, Rank, Base), heft(E, N), not at_home(V, E).

%! {V} would make {Move}, about something that it thinks {N} peers lack, and does not leave to a peer.
keyed(V, E, (Rank, -N, Salience, Move)) :- pressing(V, E, Move, Rank, Salience), novelty(V, E, N),
    not leaves(V, E, _, _).

%! {V} would make {Move}, about something already on the table.
keyed(V, E, (Rank, 0, Salience, Move)) :- pressing(V, E, Move, Rank, Salience), not unsaid(V, E).
