% Doubt about a warning is not an all-clear. A risk or a fact that has fallen is in doubt unless it was overturned.
% warning(R) is the risk R, and warning(C, F) what C says of F. Which such facts are warnings is for queries/doubts_search.lp to find.
% Reads:   accepted/1, argument/1, attacks/2, carrier/3, carries/2, challenges/2, dated/2, defeated/1, disagrees/3,
%          fresher/2, hazard/4, in_evidence/1, incomparable/2, outdated/1, says/3, stands_on/2, strength/2
% Derives: casts_doubt/2, doubted/1, fallen/2, falls_short/2, overturns/2, set_against/2, shaken/2, tells_on/3,
%          voice_of/2

%! {C} is a risk, and does not stand.
fallen(warning(C), C) :- argument(C), hazard(C, _, _, _), not accepted(C).

%! What {C} says of {F} does not stand.
fallen(warning(C, F), C) :- argument(C), says(C, F, _), not stands_on(C, F).

%! {X} attacks {C}.
tells_on(X, W, C) :- fallen(W, C), attacks(X, C), argument(X).

%! {X} attacks what {C} says of {F}.
tells_on(X, warning(C, F), C) :- fallen(warning(C, F), C), attacks(X, line(C, F)), argument(X).

%! {E} gives another value of {F} than {C} does.
tells_on(X, warning(C, F), C) :- fallen(warning(C, F), C), disagrees(E, C, F), carrier(E, F, X), argument(X).

%! {X} is the claim {E}, or a part of it.
voice_of(X, E) :- tells_on(X, _, _), E = X, in_evidence(E).

%! {X} is what {E} says of one fact.
voice_of(X, E) :- tells_on(X, _, _), X = line(E, _).

%! {E} tells against {C}, so their sources and dates are compared.
set_against(E, C) :- tells_on(X, _, C), voice_of(X, E).

%! {E} challenges {C}, so their sources and dates are compared.
set_against(E, C) :- challenges(E, C).

%! The source of {E} ranks {N}, and that of {C} higher, at {M}.
falls_short(E, C) :- set_against(E, C), strength(E, N), strength(C, M), N < M, not incomparable(C, E).

%! {E} dates from {When}, and {C} from {Later}.
falls_short(E, C) :- set_against(E, C), dated(E, When), dated(C, Later), When < Later.

%! {C} is fresher than {E}, which is not stale, and {C} is more than the hearsay of a bare claim.
falls_short(E, C) :- set_against(E, C), fresher(C, E), not outdated(E), not carries(D, _) : C = testimony(_, _, _, _, D).

%! {X} tells against {C}, from a source that is no worse and no older.
overturns(X, W) :- tells_on(X, W, C), voice_of(X, E), not falls_short(E, C).

%! {X} tells against {W} and has not fallen, but is only a flaw, or has a worse or an older source.
casts_doubt(X, W) :- tells_on(X, W, _), not defeated(X), not overturns(X, W).

%! Something casts doubt on {C}, and nothing that stands overturns it.
shaken(W, C) :- fallen(W, C), casts_doubt(_, W), not accepted(X) : overturns(X, W).

%! {C} has fallen, and only to doubt.
doubted(C) :- shaken(_, C).
