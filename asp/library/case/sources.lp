% How far a piece of evidence can be trusted: its kind of source, and its age.
% Reads:   dated/2, item/1, origin/2, source/2, source_rank/2, stale_before/1
% Derives: default_rank/2, kind_rank/2, outdated/1, same_origin/2, strength/2

%! By default a measurement ranks 30, a model 20 and an opinion 10.
default_rank(measurement, 30; model, 20; opinion, 10).

%! The scenario ranks {Kind} at {N}.
kind_rank(Kind, N) :- source_rank(Kind, N).

%! {Kind} has its default rank, {N}.
kind_rank(Kind, N) :- default_rank(Kind, N), not source_rank(Kind, _).

%! {E} is of the kind {Kind}, which ranks {N}.
strength(E, N) :- source(E, Kind), kind_rank(Kind, N).

%! {E} has no stated source, and ranks 0.
strength(E, 0) :- item(E), not source(E, _).

%! {E} dates from {When}, which is before {Limit}.
outdated(E) :- dated(E, When), stale_before(Limit), When < Limit.

%! {E} and {D} both come from {Origin}.
same_origin(E, D) :- origin(E, Origin), origin(D, Origin), E != D.
