% The points that the speaker makes in a turn: a reply to what is due, or else its most pressing, then the next most
% pressing, with what it foresees a call for.
% Reads:   completes/3, due/1, forestalls/2, hazard/4, in_hand/2, keyed/3, leaves/4, meets_objection/3, mitigation/2,
%          peer_in/2, rationed/1, short_meeting/0, speaking/1, speaks_to/2, taken_as_read/1, unsaid/2
% Derives: backing/2, candidate/2, covered/1, extra/2, first_key/1, move/2, opener/2, own_answer/2, placed/2, point/2,
%          reply/2, runner_up/2, second_key/1, to_forestall/3

%! {A} has the floor, and could make {Move}, which is not rationed. To say that it cannot answer takes up no point.
candidate(E, Key) :- speaking(A), keyed(A, E, Key), Key = (_, _, _, Move), Move != cannot_answer(E), not rationed(E).

%! {Move} is a candidate, and speaks to {I}, which is due.
reply(E, Key) :- candidate(E, Key), Key = (_, _, _, Move), due(I), speaks_to(Move, I).

%! The least key of a reply, or with no reply the least of all, is {Key}.
first_key(Key) :- speaking(_), Key = #min { K : reply(_, K); K : candidate(_, K), not reply(_, _) }.

%! {Move} has the first key.
opener(E, Move) :- first_key(Key), candidate(E, Key), Key = (_, _, _, Move).

%! The opening revision deals with {C} and {E} alike.
covered(C; E) :- opener(_, revise(C, E)).

%! The opening point deals with {E}.
covered(E) :- opener(E, _).

%! The speaker opens with {Move}.
point(E, Move) :- opener(E, Move).

%! {E} is a candidate that the opening point does not deal with.
runner_up(E, Key) :- candidate(E, Key), not covered(E).

%! The peers take {E} as read, so for the second point it counts as much as news that all {N} of them lack.
runner_up(E, (Rank, -N, Salience, Move)) :- candidate(E, (Rank, _, Salience, Move)), not covered(E), taken_as_read(E),
    speaking(A), N = #count { B : peer_in(A, B) }.

%! The least key about another subject is {Key}.
second_key(Key) :- speaking(_), Key = #min { K : runner_up(_, K) }.

%! {Move} has the second key.
point(E, Move) :- second_key(Key), runner_up(E, Key), Key = (_, _, _, Move).

%! {A} has the floor, and {Move} is one of its points.
move(A, Move) :- speaking(A), point(_, Move).

%! The speaker backs {E} with {P}, the first such backing, before the Critic can ask.
backing(P, E) :- forestalls(P, E), not point(P, _), not rationed(P),
    (P, E) <= (Q, D) : forestalls(Q, D), not point(Q, _).

%! The speaker raises {R}, and has {M}, the first of its answers to it.
own_answer(M, R) :- speaking(A), point(R, _), unsaid(A, R), hazard(R, _, _, _), in_hand(A, M),
    mitigation(M, R), not point(M, _), not short_meeting, M <= L : in_hand(A, L), mitigation(L, R).

%! {P} meets {B}'s foreseen objection {D}, and the speaker says neither in another way.
to_forestall(B, D, P) :- meets_objection(B, D, P), not point(P, _), not point(D, _), not backing(P, _),
    not own_answer(P, _).

%! Besides its points, the speaker backs {E} with {P}.
extra(P, back(P, E)) :- backing(P, E).

%! Besides its points, the speaker offers {M} against its own risk {R}.
extra(M, mitigate(M, R)) :- own_answer(M, R).

%! Besides its points, the speaker meets the first objection that it foresees, {D}, with {P}.
extra(P, forestall(B, D, P)) :- to_forestall(B, D, P), (B, D, P) <= (C, E, Q) : to_forestall(C, E, Q).

%! {A} has the floor, and adds {Move} to its points.
move(A, Move) :- speaking(A), extra(_, Move).

%! {A} has no point of its own, and leaves {Area} to {B}.
move(A, defer(B, Area)) :- speaking(A), leaves(A, _, B, Area), not point(_, _),
    (B, Area) <= (C, Other) : leaves(A, _, C, Other).

%! The point {Move} completes a bar, so only what is due comes before it.
placed(Move, 1) :- speaking(A), point(E, Move), completes(A, E, _).

%! {M} answers {R}, which the speaker has first to raise.
placed(mitigate(M, R), 35) :- own_answer(M, R).
