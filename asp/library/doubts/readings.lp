% Two readings of a sentence are rival arguments. Each attacks what only the other says, which is then contested.
% Reads:   fallen/2, falls_with/2, in_evidence/1, read_as/3
% Derives: argument/1, attacks/2, misread/2, other_reading/2, overturns/2, phrase/1, reading_of/2

%! {S} has been read as {K}.
reading_of(S, K) :- read_as(S, K, _).

%! {S} has one reading only, so it may also say nothing.
reading_of(S, nothing) :- read_as(S, K, _), K = L : read_as(S, L, _).

%! {E} is before the panel and comes from {S}, so the reading {K} of that is an argument.
argument(reading(S, K)) :- reading_of(S, K), read_as(S, _, E), in_evidence(E).

%! {K} and {L} are two readings of {S}.
attacks(reading(S, K), reading(S, L)) :- argument(reading(S, K)), argument(reading(S, L)), K != L.

%! {E} comes from {S}, and is no part of the reading {K}.
misread(reading(S, K), E) :- reading_of(S, K), read_as(S, _, E), not read_as(S, K, E).

%! {X} is a reading that leaves out {C}, or what {C} falls with.
attacks(X, C) :- misread(X, E), in_evidence(E), argument(C), #count { 1 : C = E; 1 : falls_with(C, E) } > 0.

%! {X} is a reading without {C}, which it therefore overturns.
overturns(X, W) :- misread(X, C), fallen(W, C).

%! {E} and {D} come from {S}, and no reading of it has both.
other_reading(E, D) :- read_as(S, _, E), read_as(S, _, D), #count { K : read_as(S, K, E), read_as(S, K, D) } = 0.

%! reading {K} of {S}
phrase(reading(S, K)) :- reading_of(S, K).
