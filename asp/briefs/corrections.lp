% A later point that takes the place of an earlier one, or shows that it cannot be relied on.
% Reads:   attribute/4, reports/3, supersedes/2
% Derives: source/2, source_rank/2, undercuts/2

#defined supersedes/2.

%! {E} supersedes {D}.
undercuts(E, D) :- supersedes(E, D).

%! {E} supersedes a point, and gives a value of its own.
source(E, correction) :- supersedes(E, _), 1 { attribute(E, _, _, _); reports(E, _, _) }.

%! A correction wins a conflict with any other point of the brief.
source_rank(correction, 1).
