% How a point E of a brief bears on an option O, and who knows it.
% Reads:   accepted/1, barred/3, believes/3, contested/1, effect/3, expert/2, fails/3, known_to_all/1, needs/3,
%          option/1, read_with/2, speaks_of/2, total/3
% Derives: briefed/2, complete/2, evidence/4, intends/2, label/2, names_option/2, none_left/2, origin/2, reports/3,
%          rough/1, scores/5, source/2, source_rank/2, unread_sentence/1, vetoes/3, worth/2

#defined effect/3.      % effect(E, O, How): by E, O is ruled_out, much_worse, worse, better or much_better.
#defined read_with/2.   % read_with(E, S): E has its effect only for someone who also has the sentence S.
#defined speaks_of/2.   % speaks_of(E, O): the sentence of E names O.
#defined known_to_all/1.
#defined needs/3.

%! A small point is assumed to be worth 1, and a telling one 3.
worth(much_worse, -3; worse, -1; better, 1; much_better, 3).

%! By {E}, {O} is {How}, which is assumed to be worth {N}.
evidence(E, O, general, N) :- effect(E, O, How), worth(How, N), not read_with(E, _).

%! {E} says that {O} is out.
reports(E, obstacle(E), out) :- effect(E, O, ruled_out), not read_with(E, _).

%! The obstacle in {E} goes by the name of {O}.
label(obstacle(E), Name) :- effect(E, O, ruled_out), not read_with(E, _), label(O, Name).

%! That point rules out {O}.
vetoes(V, E, O) :- effect(E, O, ruled_out), believes(V, obstacle(E), out).  % intended

%! {E} and {S} tell only together, so each says no more than its own words.
reports(X, words(X), so) :- read_with(E, S), X = (E; S).

%! What {X} states goes by a short name.
label(words(X), "this") :- read_with(E, S), X = (E; S).

%! {E} is known, and so is all that it rests on.
complete(V, E) :- read_with(E, _), believes(V, words(E), so), believes(V, words(S), so) : read_with(E, S).  % intended

%! With what it rests on, that point rules out {O}.
vetoes(V, E, O) :- effect(E, O, ruled_out), complete(V, E).

%! With what it rests on, {E} makes {O} {How}, which is assumed to be worth {N}.
scores(V, E, O, general, N) :- effect(E, O, How), worth(How, N), complete(V, E).

%! The size of {E} is assumed, and the transcript says so.
source(E, assumed) :- effect(E, _, How), worth(How, _), not read_with(E, _).

%! The size of {E} is assumed, so a lead of one point over what it favours decides nothing.
rough(E) :- source(E, assumed).

%! What is assumed loses a conflict with any measurement, model or opinion.
source_rank(assumed, 0).

%! {E} says {Words} of {O}, which counts once however many say it.
origin(E, (O, Words)) :- effect(E, O, How), worth(How, _), label(E, Words).

%! The brief gives {E} to nobody in particular, so {A} is assumed to have seen it.
briefed(A, E) :- expert(A, _), known_to_all(E).

%! {E} says that {Thing} is unavailable and names {O}, but no option was read to need it.
unread_sentence(E) :- reports(E, Thing, unavailable), speaks_of(E, O), not needs(_, _, Thing).

%! {E} is not understood, and names {O}.
names_option(E, O) :- unread_sentence(E), speaks_of(E, O).

%! {Reason} bars {O}, and every other option is out too.
none_left(O, Reason) :- 1 { vetoes(panel, Reason, O); fails(panel, O, Reason) }, label(Reason, _), option(O),
    barred(panel, P, ruled_out) : option(P), not fails(panel, P, _).

%! No option is left. Check {Reason}, which bars {O}.
intends(panel, refer_to_person(none_left(O, Reason))) :- none_left(O, Reason).

%! Only {O} is left, and more tells against it than for it. Check whether {E} should rule it out too.
intends(panel, refer_to_person(last_resort(O, E))) :- effect(E, O, much_worse), 1 { accepted(E); contested(E) },
    total(panel, O, N), N < 0, not barred(panel, O, _), barred(panel, P, _) : option(P), P != O.
