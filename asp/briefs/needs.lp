% Facts that matter only together: an option needs a thing, and the thing is unavailable.
% Reads:   believes/3, lifts/3, needs/3
% Derives: label/2, mitigation/2, reports/3, vetoes/3

#defined needs/3.    % needs(E, O, Thing): E says that O cannot do without Thing.
#defined lifts/3.

%! {E} says that {O} needs {Thing}.
reports(E, need(O, Thing), essential) :- needs(E, O, Thing).

%! {O} needs {Thing}, which is unavailable.
vetoes(V, want_of(Thing, O), O) :- needs(_, O, Thing), believes(V, need(O, Thing), essential),
    believes(V, Thing, unavailable).

%! What {O} is stopped by goes by the words of {D}, the first point to say that {Thing} is unavailable.
label(want_of(Thing, O), Words) :- needs(_, O, Thing), reports(D, Thing, unavailable), label(D, Words),
    D <= E : reports(E, Thing, unavailable).

%! {M} makes up for {Thing}, which {O} needs.
mitigation(M, want_of(Thing, O)) :- lifts(M, Thing, O), needs(_, O, Thing).
