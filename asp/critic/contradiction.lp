% Contradiction: two claims that cannot both be right, and neither has been given up.
% Reads:   accepted/1, author/2, opposed/2, tabled/1, yielded/2
% Derives: addressed/2, finding/2

%! {C} and {D} contradict each other.
finding(contradiction(C, D), query) :- opposed(C, D), C < D, tabled(C), tabled(D), not yielded(C, _), not yielded(D, _).

%! The contradiction is for {A}, whose {X} does not stand.
addressed(contradiction(C, D), A) :- finding(contradiction(C, D), _), X = (C; D), not accepted(X), author(A, X).
