% An expert's moves that put something on the table or take it off. Each move is declared once, here or in a file beside
% this one: move_form(Move, Role, Place) gives its shape, who may make it and its place in a turn, the lowest first.
% The sentence is what is said. In it, content({E}) is what E shows, and price({M}) what M costs.
% Reads:   expert/2, mooted/1, option/1
% Derives: assertion/1, move_form/3

%! I was wrong to go by {C}. content({E})
move_form(revise(C, E), expert, 10) :- mooted(revise(C, E)).

%! I was wrong to go by {C} on {F}, though the rest of it stands. content({E})
move_form(amend(C, F, E), expert, 11) :- mooted(amend(C, F, E)).

%! I concede that {C} cannot stand.
move_form(concede(C), expert, 12) :- mooted(concede(C)).

%! You ask {Q}. content({E})
move_form(answer(E, Q), expert, 13) :- mooted(answer(E, Q)).

%! I have looked again: {F} is {X}.
move_form(recheck(F, X), expert, 14) :- mooted(recheck(F, X)).

%! I dispute {C}. content({E})
move_form(rebut(E, C), expert, 21) :- mooted(rebut(E, C)).

%! We cannot rely on {C}. content({E})
move_form(undercut(E, C), expert, 22) :- mooted(undercut(E, C)).

%! Against {R}, I offer {M}price({M}).
move_form(mitigate(M, R), expert, 23) :- mooted(mitigate(M, R)).

%! I can live with {R}.
move_form(accept(R), expert, 24) :- mooted(accept(R)).

%! {B} is mistaken: {F} is {X}.
move_form(correct(B, F, X), expert, 28) :- mooted(correct(B, F, X)), expert(B, _).

%! I know that {F} is {X}.
move_form(testify(F, X), expert, 29) :- mooted(testify(F, X)).

%! content({E})
move_form(claim(E), expert, 30) :- mooted(claim(E)).

%! content({R})
move_form(raise(R), expert, 30) :- mooted(raise(R)).

%! I withdraw {C}.
move_form(withdraw(C), expert, 30) :- mooted(withdraw(C)).

%! My source for {C} is {Source}.
move_form(cite(C, Source), expert, 30) :- mooted(cite(C, Source)).

%! I say that {Content}.
move_form(assert(C, Content), expert, 30) :- mooted(assert(C, Content)), assertion(Content).

%! There is support for {C}. content({E})
move_form(back(E, C), expert, 40) :- mooted(back(E, C)).

%! {B} will bring up {D}, so I meet it now. content({E})
move_form(forestall(B, D, E), expert, 42) :- mooted(forestall(B, D, E)), expert(B, _).

%! {F} is {X}
assertion(fact(F, X)) :- mooted(assert(_, fact(F, X))).

%! {Text}
assertion(point(Text)) :- mooted(assert(_, point(Text))).

%! {O} deserves {S} in {Area} terms
assertion(favours(O, Area, S)) :- mooted(assert(_, favours(O, Area, S))), option(O), -1000 <= S, S <= 1000.

%! {O} carries a {Area} risk of severity {S}
assertion(danger(O, Area, S)) :- mooted(assert(_, danger(O, Area, S))), option(O), 0 <= S, S <= 1000.

%! {O} has a point in its favour in {Area} terms (of assumed size)
assertion(speaks_for(O, Area)) :- mooted(assert(_, speaks_for(O, Area))), option(O).

%! {O} has a point against it in {Area} terms (of assumed size)
assertion(speaks_against(O, Area)) :- mooted(assert(_, speaks_against(O, Area))), option(O).

%! {O} carries a {Area} risk (of assumed severity)
assertion(threatens(O, Area)) :- mooted(assert(_, threatens(O, Area))), option(O).
