% A critique rule and a move, for own_rules.lp.

%! {C} is only an opinion. Will anybody stand behind it?
finding(hearsay(C), blocking) :- accepted(C), source(C, opinion), not logged(_, _, vouch(C)).
addressed(hearsay(C), A) :- finding(hearsay(C), _), author(A, C).

%! I stand behind {C}.
own_move(vouch(C), 25) :- tabled(C).
volunteers(V, vouch(C)) :- mind(V, A), author(A, C), flagged(hearsay(C)).
speaks_to(vouch(C), hearsay(C)) :- tabled(C).
