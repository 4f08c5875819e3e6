% Ranked wishes. Each outweighs all the wishes ranked below it and all the assumed points, put together.
% Reads:   ahead/1, believes/3, cost/2, option/1, rival/2, speaks_against/3, speaks_for/3, threatens/3, total/3, wish/3
% Derives: intends/2, reports/3, scores/5, wish_judged/2, wish_mark/4, wish_step/2, wish_unit/1

% wish(W, Rank, What): W wishes for has(Feature), lowest(Attribute), highest(Attribute) or cheap. Rank 1 comes first.
#defined wish/3.
#defined speaks_for/3.
#defined speaks_against/3.
#defined threatens/3.

%! {W} makes a wish.
reports(W, wished(W), wanted) :- wish(W, _, _).

%! The assumed points, at 2 for a risk, come to {N}, and the least wish is worth 2 more.
wish_unit(N + 2) :- N = #sum { 1, E : speaks_for(E, _, _); 1, E : speaks_against(E, _, _); 2, E : threatens(E, _, _) }.

%! {K} wishes rank below {W}, and none can give any of the {N} options more than {N} - 1 steps.
wish_step(W, Unit * N ** K) :- wish(W, Rank, _), wish_unit(Unit), N = #count { O : option(O) },
    K = #count { X : wish(X, Lower, _), Lower > Rank }.

%! {O} has {Feature}, as {W} wishes.
scores(V, W, O, general, Step) :- wish(W, _, has(Feature)), wish_step(W, Step), option(O),
    believes(V, wished(W), wanted), believes(V, (O, Feature), yes).

%! The {Attribute} of {O} is {X}, and {W} wishes it low.
wish_mark(V, W, O, -X) :- wish(W, _, lowest(Attribute)), option(O), believes(V, wished(W), wanted),
    believes(V, (O, Attribute), X).

%! The {Attribute} of {O} is {X}, and {W} wishes it high.
wish_mark(V, W, O, X) :- wish(W, _, highest(Attribute)), option(O), believes(V, wished(W), wanted),
    believes(V, (O, Attribute), X).

%! {O} costs {X}, and {W} wishes for a low cost.
wish_mark(V, W, O, -X) :- wish(W, _, cheap), option(O), believes(V, wished(W), wanted), cost(O, X).

%! {O} does better by {W} than {K} other options.
scores(V, W, O, general, Step * K) :- wish_mark(V, W, O, X), wish_step(W, Step),
    K = #count { P : wish_mark(V, W, P, Y), Y < X }, K > 0.

%! The brief says how {O} does by {W}.
wish_judged(W, O) :- wish_mark(panel, W, O, _).

%! The brief says whether {O} has {Feature}.
wish_judged(W, O) :- wish(W, _, has(Feature)), option(O), believes(panel, (O, Feature), _).

%! The brief does not say how {P} does by {W}, and that could change the choice.
intends(panel, refer_to_person(unjudged(P, W))) :-
    wish(W, _, _), ahead(O), rival(O, P), not wish_judged(W, P),
    total(panel, O, N), total(panel, P, M), wish_step(W, Step), M + Step >= N.

#defined ahead/1.
#defined rival/2.
