% Facts that matter only together: an option needs one of some things, and all of them are unavailable.
% Reads:   believes/3, needs/3
% Derives: label/2, names_option/2, reports/3, unread_sentence/1, vetoes/3

#defined needs/3.    % needs(E, O, Thing): E says that O cannot do without Thing, or another that E names for it.

%! {E} says that {O} relies on {Thing}.
reports(E, reliance(E, Thing), needed) :- needs(E, O, Thing).

%! What {O} relies on goes by the name of {Thing}.
label(reliance(E, Thing), Thing) :- needs(E, O, Thing).

%! {O} relies on {One}, and neither that nor anything that would do instead is available.
vetoes(V, want(E), O) :- needs(E, O, One), believes(V, reliance(E, One), needed),
    believes(V, Thing, unavailable) : needs(E, O, Thing).

%! No option was read to need what {E} says is unavailable, and it may be another name for {Needed}, which {O} needs.
names_option(E, O) :- reports(E, Thing, unavailable), not needs(_, _, Thing), needs(_, O, Needed),
    not reports(_, Needed, unavailable).

%! {E} may be about what {O} needs, so it is not understood.
unread_sentence(E) :- names_option(E, O), reports(E, _, unavailable).

%! The want of what {E} names goes by the words of the first point to say that such a thing is unavailable.
label(want(E), Words) :- needs(E, _, _), Words = #min { W : needs(E, _, T), reports(D, T, unavailable), label(D, W) },
    Words != #sup.
