% Repetition: the same claim again, or the same finding under another name.
% Reads:   author/2, first_said/2, first_vouched/2, logged/3, other_reading/2, relevant/2, same_origin/2, tabled/3
% Derives: addressed/2, finding/2

%! {A} repeats {C} in turn {T}.
finding(repetition(A, C, T), note) :- tabled(T, A, C), first_said(C, First), First < T,
    logged(T, A, (claim(C); raise(C); assert(C, _))), not first_vouched(C, T).

%! {A} is the one who repeats.
addressed(repetition(A, C, T), A) :- finding(repetition(A, C, T), _).

%! {C} has the same origin as {D}, so the two count once.
finding(repetition(C, D), note) :- same_origin(C, D), first_said(C, T), first_said(D, U), (U, D) < (T, C),
    relevant(C, about(O, _)), relevant(D, about(O, _)), not other_reading(C, D).

%! {A} brought up the copy.
addressed(repetition(C, D), A) :- finding(repetition(C, D), _), author(A, C).
