% Which arguments stand, by Dung's grounded semantics.

%! {X} stands: every argument that attacks it is defeated.
accepted(X) :- argument(X), defeated(Y) : attacks(Y, X), argument(Y).

%! {X} is defeated by {Y}, which stands.
defeated(X) :- argument(X), attacks(Y, X), accepted(Y).

%! {X} is contested: it neither stands nor is defeated.
contested(X) :- argument(X), not accepted(X), not defeated(X).
