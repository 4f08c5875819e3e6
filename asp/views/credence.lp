% Which evidence each view goes by, and so what it believes.
% Reads:   accepted/1, challenges/2, defeated/1, has/2, mind/2, option/1, profile_in/3, says/3, source/2, tabled/1,
%          withdrawn/1
% Derives: credits/2, discounts/2, fallen/1, official/1, outlook/1, spurns/3, takes/5

%! {V} has {D}, which tells against {E} and has not fallen.
discounts(V, E) :- challenges(D, E), has(V, D), not defeated(D), not withdrawn(D).

%! {E} has been said, and does not stand.
fallen(E) :- tabled(E), not accepted(E).

%! {V} has {E}, and no reason to doubt it.
credits(V, E) :- has(V, E), not fallen(E), not discounts(V, E).

%! {E} has been said, and stands.
credits(panel, E) :- tabled(E), accepted(E).

%! For {F}, {V} does not accept the kind of source that {E} has.
spurns(V, E, F) :- profile_in(V, evidence(F), _), says(E, F, _),
    #count { Kind : source(E, Kind), profile_in(V, evidence(F), (Kind, _)) } = 0.

%! {V} goes by {E}, which says that {F} is {X}.
takes(V, F, X, #sup, E) :- credits(V, E), says(E, F, X), not spurns(V, E, F).

%! The panel's view speaks for everyone.
official(panel) :- option(_).

%! The options are weighed in the official view {V}.
outlook(V) :- official(V).

%! The options are weighed in {V}.
outlook(V) :- mind(V, _).
