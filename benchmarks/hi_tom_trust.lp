% Whom a hearer trusts in a Hi-ToM story. chapter(T,C) says that step T is in chapter C.

%! {A} leaves the room of chapter {C} at step {T}.
exits(A, C, T) :- happens(T, leave(A)), chapter(T, C).

%! {S} makes a statement at step {T}.
speaker(T, S) :- happens(T, (tell(S, _, _, _); announce(S, _, _))).

%! {S}, who speaks at step {T}, stayed in the room longer than {L}.
outstayed(T, L) :- speaker(T, S), chapter(T, C), exits(L, C, First), exits(S, C, Second), First < Second.

%! {L} was in the chapter, and the speaker at step {T} did not stay longer.
doubts(L, T) :- speaker(T, S), chapter(T, C), exits(L, C, _), L != S, not outstayed(T, L).
