% Which arguments stand, by Dung's grounded semantics.
% Reads:   argument/1, attacks/2
% Derives: accepted/1, contested/1, defeated/1

%! {X} stands: every argument that attacks it is defeated.
accepted(X) :- argument(X), defeated(Y) : attacks(Y, X), argument(Y).

%! {X} is defeated by {Y}, which stands.
defeated(X) :- argument(X), attacks(Y, X), accepted(Y).

%! {X} is contested: it neither stands nor is defeated.
contested(X) :- argument(X), not accepted(X), not defeated(X).
