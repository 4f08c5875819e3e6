% What went unsaid in a meeting that chose otherwise than one who knew everything would. It extends alone.lp, so the
% panel's view has all that any expert has. decided(O, Tier) is what the meeting chose.
% Reads:   accepted/1, argument/1, counts/5, decided/2, decider/1, defeated/1, expert/1, funded/3, says/3, tabled/3,
%          testimonial/1, weighty/1
% Derives: alone/1, astray/0, in_the_open/1, misguided/1, forgone/1, telling/1, went_unsaid/2

%! {A} is an expert, and all that it has is taken as said.
alone(A) :- expert(A).

%! With everything said, {O} would be chosen as {Tier}, and the meeting did not choose that.
forgone(O) :- funded(O, Tier, _), not decided(O, Tier).

%! The meeting chose {O} as {Tier}, which would not be chosen with everything said.
misguided(O) :- decided(O, Tier), not funded(O, Tier, _).

%! {E} was said in turn {T}.
in_the_open(E) :- tabled(T, _, E), T > 0.

%! {D}, who decides, has {E}.
in_the_open(E) :- decider(D), tabled(0, D, E).

%! {E} says that {F} is {X}, as does {D}, which whoever decides had.
in_the_open(E) :- testimonial(E), says(E, F, X), says(D, F, X), in_the_open(D), accepted(D).

%! {E} counts for {O}, which was passed up.
telling(E) :- forgone(O), counts(panel, E, O, _, S), S > 0.

%! {E} counts against {O}, which the meeting chose, or which was not passed up when it chose nothing.
telling(E) :- counts(panel, E, O, _, S), S < 0, not forgone(O), misguided(O) : decided(_, _).

%! The meeting chose {O}, and with everything said nothing would be chosen. {E} counts for its rival {P}.
telling(E) :- misguided(O), not funded(_, _, _), counts(panel, E, P, _, S), S > 0, P != O.

%! {E} is a fact, a mitigation or an objection that has not fallen, so it may bear on any option.
telling(E) :- weighty(E), argument(E), not defeated(E).

%! The meeting chose otherwise than it would have with everything said.
astray :- #count { O : forgone(O); O : misguided(O) } > 0.

%! {A} could have testified that {F} is {X}, which tells on the choice, and whoever decides did not have.
went_unsaid(word(F, X), A) :- astray, tabled(0, A, E), telling(E), not in_the_open(E), E = testimony(_, F, X, _, _).

%! {A} had {E}, which tells on the choice, and whoever decides did not have.
went_unsaid(E, A) :- astray, tabled(0, A, E), telling(E), not in_the_open(E), not testimonial(E).
