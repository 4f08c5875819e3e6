% The points that the speaker makes in a turn: its two most pressing, with the backing that it foresees a call for.
% Reads:   forestalls/2, leaves/3, novelty/2, pressing/5, speaking/1, unsaid/2
% Derives: candidate/2, covered/1, first_key/1, move/2, opener/2, point/2, second_key/1

%! {A} could make {Move}, about something that {N} peers are believed to lack.
candidate(E, (Rank, -N, Salience, Move)) :- speaking(A), pressing(A, E, Move, Rank, Salience), novelty(E, N),
    not leaves(E, _, _).

%! {A} could make {Move}, about something already on the table.
candidate(E, (Rank, 0, Salience, Move)) :- speaking(A), pressing(A, E, Move, Rank, Salience), not unsaid(A, E).

%! The least key of all is {Key}.
first_key(Key) :- speaking(_), Key = #min { K : candidate(_, K) }.

%! The speaker's first point is {Move}.
opener(E, Move) :- first_key(Key), candidate(E, Key), Key = (_, _, _, Move).

%! The opening revision deals with {C} and {E} alike.
covered(C; E) :- opener(_, revise(C, E)).

%! The opening point deals with {E}.
covered(E) :- opener(E, _).

%! The speaker opens with {Move}.
point(E, Move) :- opener(E, Move).

%! The least key about another subject is {Key}.
second_key(Key) :- speaking(_), Key = #min { K : candidate(E, K), not covered(E) }.

%! The speaker's second point is {Move}.
point(E, Move) :- second_key(Key), candidate(E, Key), Key = (_, _, _, Move).

%! {A} makes the point {Move}.
move(A, Move) :- speaking(A), point(_, Move).

%! {A} backs {E} with {P} before the Critic can ask.
move(A, back(P, E)) :- speaking(A), forestalls(P, E), not point(P, _),
    (P, E) <= (Q, D) : forestalls(Q, D), not point(Q, _).

%! {A} has no point of its own, and leaves {Area} to {B}.
move(A, defer(B, Area)) :- speaking(A), leaves(_, B, Area), not point(_, _),
    (B, Area) <= (C, Other) : leaves(_, C, Other).
