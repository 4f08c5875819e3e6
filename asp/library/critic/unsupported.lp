% Unsupported claims: a premise that nobody has said, or an assertion with nothing behind it.
% Reads:   argument/1, asserted/2, author/2, backs/2, defeated/1, rests_on/2, sourced/1, tabled/1
% Derives: addressed/2, finding/2, mends/2, spoils/2, upheld/1

%! {C} rests on {P}.
spoils(unsupported(C, P), C) :- rests_on(C, P), tabled(C).

%! {P} is the missing premise of {C}.
mends(P, unsupported(C, P)) :- rests_on(C, P).

%! {C} rests on {P}, which nobody has shown.
finding(unsupported(C, P), blocking) :- spoils(unsupported(C, P), C), not argument(P).

%! {C} bears on the decision, and has no source.
spoils(unsupported(C), C) :- asserted(C, _), not asserted(C, point(_)), not sourced(C).

%! {E} was given in support of {C}.
mends(E, unsupported(C)) :- backs(E, C).

%! {E} supports {C}, and has not fallen.
upheld(C) :- backs(E, C), argument(E), not defeated(E).

%! Nothing supports {C}.
finding(unsupported(C), blocking) :- spoils(unsupported(C), C), not upheld(C).

%! Nothing supports {C}.
finding(unsupported(C), note) :- asserted(C, point(_)), not sourced(C), not upheld(C), not backs(C, _).

%! The unsupported point {C} is {A}'s.
addressed(unsupported(C), A) :- finding(unsupported(C), note), author(A, C).
