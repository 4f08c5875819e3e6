% Testimony as a claim. A sighting beats hearsay, and between two of a kind the later wins.
% Steps and the dates of evidence share no clock, so a sighting and evidence of no stated source tie.
% Reads:   can_attest/2, item/1, logged/3, opposed/2, origin_kind/2, source/2, story_fluent/1, stronger/2, witnessed/2
% Derives: attests/2, fresher/2, incomparable/2, kind_of_source/2, outranked_news/2, phrase/1, says/3, strength/2,
%          substance/1, tabled/3, testified/4, testimonial/1, vouched/2

#const strength_of_hearsay = 0.
#const strength_of_sighting = 20.
#const strength_of_check = 30.

%! In turn {T}, {A} said as a witness that {F} is {X}.
testified(T, A, F, X) :- logged(T, A, (testify(F, X); correct(_, F, X))).

%! In turn {T}, {A} claimed its own testimony on {F}, a fluent of the story, by name.
testified(T, A, F, X) :- story_fluent(F), logged(T, A, claim(testimony(A, F, X, _, _))).

%! {A} has spoken of {F} as a witness.
attests(A, F) :- testified(_, A, F, _).

%! In turn {T}, {A} testified that {F} is {X}, as it has from the story.
tabled(T, A, testimony(A, F, X, Source, D)) :- testified(T, A, F, X), witnessed(A, testimony(A, F, X, Source, D)).

%! In turn {T}, {A} testified that {F} is {X}, and the story gives it no such belief.
tabled(T, A, testimony(A, F, X, by_nothing, 0)) :- logged(T, A, (testify(F, X); correct(_, F, X))),
    not witnessed(A, testimony(A, F, X, _, _)).

%! In turn {T}, {A} said that on a fresh look {F} is {X}.
tabled(T, A, testimony(A, F, X, by_check, 0)) :- logged(T, A, recheck(F, X)).

%! {E} was said in turn {T} by {A}, who can attest to it.
vouched(E, T) :- tabled(T, A, E), can_attest(A, E).

%! {V} could give the testimony {E}.
testimonial(E) :- can_attest(V, E).

%! {A} gave the testimony {E} in turn {T}.
testimonial(E) :- testified(T, A, F, X), tabled(T, A, E), E = testimony(A, F, X, _, _).

%! {A} has said that on a fresh look {F} is {X}.
testimonial(testimony(A, F, X, by_check, 0)) :- logged(_, A, recheck(F, X)).

%! {E} is the word of {A} that {F} is {X}.
says(E, F, X) :- testimonial(E), E = testimony(A, F, X, _, _).

%! {E} comes {Source}, which ranks {N}.
strength(E, N) :- testimonial(E), E = testimony(_, _, _, Source, _),
    (Source, N) = (by_check, strength_of_check; by_sight, strength_of_sighting; by_nothing, -1).

%! {E} is hearsay from {S}.
strength(E, strength_of_hearsay) :- testimonial(E), E = testimony(_, _, _, heard(S), _).

%! {E} is a sighting, and its rival {D} is evidence of no stated source, so neither is the better.
incomparable(E, D) :- opposed(E, D), E = testimony(_, _, _, by_sight, _), item(D), not source(D, _).

%! {E} goes back to step {T}, and the rival testimony {D} to step {U}, which is earlier.
fresher(E, D) :- opposed(E, D), E = testimony(_, _, _, _, T), D = testimony(_, _, _, Source, U), T > U,
    Source != by_check.

%! {E} is a look taken just now, and its rival {D} is not.
fresher(E, D) :- opposed(E, D), E = testimony(_, _, _, by_check, _), item(D).

%! The hearsay {E} loses to {D} as a source, although it is the later.
outranked_news(E, D) :- fresher(E, D), stronger(D, E), testimonial(E), testimonial(D).

%! {E} goes back to step {D}, which is evidence of the kind {Kind}.
kind_of_source(E, Kind) :- testimonial(E), E = testimony(_, _, _, (by_sight; heard(_)), D), origin_kind(D, Kind).

%! {E} is a look taken just now, which is a measurement.
kind_of_source(E, measurement) :- testimonial(E), E = testimony(_, _, _, by_check, _).

%! {A}'s word that {F} is {X}
phrase(testimony(A, F, X, Source, D)) :- testimonial(testimony(A, F, X, Source, D)).

%! {A} saw at when({D}) that {F} was {X}.
substance(testimony(A, F, X, by_sight, D)) :- testimonial(testimony(A, F, X, by_sight, D)).

%! {A} heard from {S} that {F} was {X}, as of when({D}).
substance(testimony(A, F, X, heard(S), D)) :- testimonial(testimony(A, F, X, heard(S), D)).

%! {A} has looked again, and {F} is {X}.
substance(testimony(A, F, X, by_check, D)) :- testimonial(testimony(A, F, X, by_check, D)).

%! {A} says that {F} is {X}.
substance(testimony(A, F, X, by_nothing, D)) :- testimonial(testimony(A, F, X, by_nothing, D)).
