% Contradiction: two claims that cannot both be right, and neither has been given up.
% Reads:   accepted/1, amended/2, at_odds/2, author/2, disagrees/3, line_fallen/2, tabled/1, yielded/2
% Derives: addressed/2, finding/2, still_opposed/2

%! {C} and {D} conflict as wholes.
still_opposed(C, D) :- at_odds(C, D).

%! {C} and {D} differ on {F}, and neither has been given up on that.
still_opposed(C, D) :- disagrees(C, D, F), not amended(C, F), not amended(D, F).

%! {C} and {D} contradict each other.
finding(contradiction(C, D), query) :- still_opposed(C, D), C < D, tabled(C), tabled(D), not yielded(C, _),
    not yielded(D, _).

%! The contradiction is for {A}, whose {X} does not stand.
addressed(contradiction(C, D), A) :- finding(contradiction(C, D), _), X = (C; D), not accepted(X), author(A, X).

%! The contradiction is for {A}, whose {X} does not stand on {F}.
addressed(contradiction(C, D), A) :- finding(contradiction(C, D), _), X = (C; D), disagrees(C, D, F), line_fallen(X, F),
    author(A, X).
