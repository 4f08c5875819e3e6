% Ranked wishes. Each outweighs all the wishes ranked below it and all the assumed points, put together.
% Reads:   attribute/4, barred/3, believes/3, defeated/1, effect/3, names_option/2, option/1, read_as/3, total/3,
%          wish/3, worth/2
% Derives: ahead/1, intends/2, label/2, outdoes/4, reports/3, scores/5, unjudged/2, valued/3, wish_step/2, wish_unit/1

% wish(W, Rank, What): W wishes for lowest(Attribute) or highest(Attribute). Rank 1 comes first, and yes is above no.
#defined wish/3.
#defined effect/3.
#defined worth/2.

%! {W} makes a wish.
reports(W, wished(W), wanted) :- wish(W, _, _).

%! The wish of {W} goes by a short name.
label(wished(W), "this") :- wish(W, _, _).

%! The assumed points come to {N}, and the least wish is worth 2 more.
wish_unit(N + 2) :- N = #sum { |K|, E : effect(E, _, How), worth(How, K) }.

%! {K} ranks lie below that of {W}, and none can give an option as many as {N} steps.
wish_step(W, Unit * N ** K) :- wish(W, Rank, _), wish_unit(Unit), N = #count { O, X : option(O), wish(X, _, _) },
    K = #count { Lower : wish(_, Lower, _), Lower > Rank }.

%! {W} wishes for a low {Attribute}, and that of {O} is {X}, below the {Y} of {P}.
outdoes(V, W, O, P) :- wish(W, _, lowest(Attribute)), option(O), option(P), believes(V, wished(W), wanted),
    believes(V, (O, Attribute), X), believes(V, (P, Attribute), Y), X < Y.

%! {W} wishes for a high {Attribute}, and that of {O} is {X}, above the {Y} of {P}.
outdoes(V, W, O, P) :- wish(W, _, highest(Attribute)), option(O), option(P), believes(V, wished(W), wanted),
    believes(V, (O, Attribute), X), believes(V, (P, Attribute), Y), X > Y.

%! {O} does better by {W} than {K} other options.
scores(V, W, O, general, Step * K) :- outdoes(V, W, O, _), wish_step(W, Step), K = #count { P : outdoes(V, W, O, P) }.

%! In reading {K}, {E} gives the {Attribute} of {O}, and has not fallen.
valued(K, O, Attribute) :- attribute(E, O, Attribute, _), K = 1..2, not read_as(_, 3 - K, E), not defeated(E).

%! In reading {K}, {W} wishes for {Attribute}, which the brief gives for some option and not for {O}.
unjudged(W, O) :- wish(W, _, (lowest(Attribute); highest(Attribute))), attribute(_, _, Attribute, _), option(O),
    K = 1..2, not read_as(_, 3 - K, W), not valued(K, O, Attribute), not defeated(W).

%! {W} wishes for {Attribute}, and {S}, which was not read, may give that for {O}.
unjudged(W, O) :- wish(W, _, (lowest(Attribute); highest(Attribute))), names_option(S, O),
    not attribute(_, O, Attribute, _), not defeated(W).

%! {O} is not barred, and no option that is not has more points.
ahead(O) :- total(panel, O, N), not barred(panel, O, _), M <= N : total(panel, P, M), not barred(panel, P, _).

%! The brief does not say how {X} does by {W}, and that could change the choice.
intends(panel, refer_to_person(unjudged(X, W))) :- unjudged(W, X), wish(W, Rank, _), X = (O; P), ahead(O), option(P),
    P != O, not barred(panel, P, _), not outdoes(panel, Higher, O, P) : wish(Higher, Above, _), Above < Rank.
