% Which evidence each view goes by, and so what it believes.
% Reads:   accepted/1, displaced/1, has/2, in_evidence/1, line_fallen/2, mind/2, option/1, profile_in/3, says/3,
%          source/2, turns_out/2, withdrawn/1, would_lose/2
% Derives: credits/2, foresees/1, goes_by/4, kind_of_source/2, official/1, outlook/1, sets_aside/3, spurns/3

%! {E} is before the panel, and stands.
credits(panel, E) :- in_evidence(E), accepted(E), not displaced(E).

%! {V} is an expert's mind, and thinks through what its own evidence would do to the claims.
foresees(V) :- mind(V, _).

%! {V} has {E}, and by all that {V} has it would stand.
credits(V, E) :- foresees(V), has(V, E), not withdrawn(E), not would_lose(V, E).

%! The scenario says that {E} is a {Kind}.
kind_of_source(E, Kind) :- source(E, Kind).

%! For {F}, {V} does not accept the kind of source that {E} has.
spurns(V, E, F) :- profile_in(V, evidence(F), _), says(E, F, _),
    #count { Kind : kind_of_source(E, Kind), profile_in(V, evidence(F), (Kind, _)) } = 0.

%! By all that {V} has, what {E} says of {F} would not stand.
sets_aside(V, E, F) :- would_lose(V, line(E, F)).

%! {V} credits {E}, but what {E} says of {F} has fallen, and is not taken to stand.
sets_aside(V, E, F) :- credits(V, E), not foresees(V), line_fallen(E, F), not turns_out(claim(line(E, F)), stands).

%! {V} credits {E}, which says that {F} is {X}, and has nothing against that part of it.
goes_by(V, F, X, E) :- credits(V, E), says(E, F, X), not spurns(V, E, F), not sets_aside(V, E, F).

%! There are options, so the panel has a view that speaks for everyone.
official(panel) :- option(_).

%! {V} is an official view, so the options are weighed in it.
outlook(V) :- official(V).

%! {V} is an expert's mind, so the options are weighed in it.
outlook(V) :- mind(V, _).
