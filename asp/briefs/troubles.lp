% What makes an option impossible, and what lifts that. E, D and M are points of the brief, and O is an option.
% Reads:   believes/3, blocks/2, lifts/3, needs/3, threatens/3
% Derives: label/2, mitigation/2, reports/3, vetoes/3

#defined blocks/2.   % blocks(E, O): E says that O is impossible.
#defined needs/3.    % needs(E, O, Thing): E says that O cannot do without Thing.
#defined lifts/3.    % lifts(M, Trouble, O): M ends a trouble of O, which is a point or an unavailable thing.

%! {E} says that {O} is impossible.
reports(E, obstacle(E), impossible) :- blocks(E, O).

%! The obstacle in {E} goes by the name of {O}.
label(obstacle(E), Name) :- blocks(E, O), label(O, Name).

%! {E} makes {O} impossible.
vetoes(V, E, O) :- blocks(E, O), believes(V, obstacle(E), impossible).

%! {E} says that {O} needs {Thing}.
reports(E, need(O, Thing), essential) :- needs(E, O, Thing).

%! {O} needs {Thing}, which is unavailable.
vetoes(V, want_of(Thing, O), O) :- needs(_, O, Thing), believes(V, need(O, Thing), essential),
    believes(V, Thing, unavailable).

%! What {O} is stopped by goes by the words of {D}, the first point to say that {Thing} is unavailable.
label(want_of(Thing, O), Words) :- needs(_, O, Thing), reports(D, Thing, unavailable), label(D, Words),
    D <= E : reports(E, Thing, unavailable).

%! {M} lifts {D}, which blocks {O}.
mitigation(M, D) :- lifts(M, D, O), blocks(D, O).

%! {M} answers {D}, which is a risk of {O}.
mitigation(M, D) :- lifts(M, D, O), threatens(D, O, _).

%! {M} makes up for {Thing}, which {O} needs.
mitigation(M, want_of(Thing, O)) :- lifts(M, Thing, O), needs(_, O, Thing).

#defined threatens/3.
