% An undefended assumption behind a claim that stands.
% Reads:   accepted/1, assumes/2, author/2, defends/2
% Derives: addressed/2, defended/1, finding/2

%! {D} stands, and defends {Assumption}.
defended(Assumption) :- defends(D, Assumption), accepted(D).

%! {C} assumes {Assumption}. Can anyone defend that?
finding(undefended_assumption(C, Assumption), query) :- assumes(C, Assumption), accepted(C), not defended(Assumption).

%! The assumption is {A}'s.
addressed(undefended_assumption(C, Assumption), A) :- finding(undefended_assumption(C, Assumption), _), author(A, C).
