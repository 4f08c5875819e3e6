% Theory of mind: what the speaker A expects of each peer B, by the same policy in the view (A, B), and what follows.
% Reads:   candidate/2, challenges/2, covered/1, enabled/1, favours/2, hazard/4, in_hand/2, keyed/3, last_pass/2,
%          leaves/4, mitigation/2, opener/2, out_of_mind/2, peer_in/2, point/2, predicts/5, says/3, shores_up/2,
%          speaking/1, taken_as_read/1, testimonial/1, unsaid/2, urge/4, wrongly_shared/4
% Derives: aside/1, expects/3, first_urge/2, foreseen/4, forestalls/2, meets_objection/3, move/2, placeholder/2

%! Until {B} passes, {A} supposes that it has something in its area that {A} has not seen, and that {N} peers lack.
placeholder((A, B), N) :- speaking(A), peer_in(A, B), not out_of_mind(A, B), not last_pass(B, _),
    N = #count { C : peer_in((A, B), C) }.

%! {B} would testify that {F} is {X}, which takes up {F}.
foreseen(B, E, testify(F, X), takes_up(F)) :- speaking(A), urge((A, B), E, testify(F, X), _).

%! {B} would correct {C} on {F}.
foreseen(B, E, correct(C, F, X), corrects(C, F)) :- speaking(A), urge((A, B), E, correct(C, F, X), _).

%! {B} would make {Move}, which takes up {E}.
foreseen(B, E, Move, takes_up(E)) :- speaking(A), urge((A, B), E, Move, _), not testimonial(E).

%! Of all that {A} pictures {B} as having, the least key is {Key}.
first_urge(B, Key) :- speaking(A), peer_in(A, B), not out_of_mind(A, B),
    Key = #min { (Rank, N, Salience, What) : keyed((A, B), E, (Rank, N, Salience, Move)), foreseen(B, E, Move, What);
                 (rank_claim, -N, (0, 1, 0), news) : placeholder((A, B), N) }.

%! What comes first in the speaker's picture of {B} is {What}.
expects(B, contribution, What) :- first_urge(B, (_, _, _, What)).

%! In the speaker's picture of {B} there is nothing to say.
expects(B, contribution, nothing) :- first_urge(B, #sup).

%! In {A}'s picture of {B}, {O} alone is best.
expects(B, position, favours(O)) :- speaking(A), peer_in(A, B), favours((A, B), O).

%! {A} records a prediction about {B} that differs from its last.
move(A, predict(B, What)) :- speaking(A), expects(B, Kind, What), not predicts(A, B, Kind, What, _).

%! {A} is saying {E}, foresees the Critic's objection to it, and has {P} to answer that.
forestalls(P, E) :- speaking(A), enabled(tom), enabled(critic), point(E, _), unsaid(A, E), shores_up(P, E),
    unsaid(A, P).

%! {A} is saying {E}, pictures {B} as holding {D} against it, and has {P}, which beats {D}.
meets_objection(B, D, P) :- speaking(A), point(E, _), unsaid(A, E), peer_in(A, B),
    unsaid((A, B), D), challenges(D, E), in_hand(A, P), challenges(P, D), not challenges(D, P), not testimonial(P).

%! {A} favours {O}, pictures {B} as about to raise its risk {R}, and has {M} to answer that.
meets_objection(B, R, M) :- speaking(A), point(_, _), favours(A, O), peer_in(A, B),
    unsaid((A, B), R), hazard(R, O, _, _), in_hand(A, M), mitigation(M, R).

%! Expects {B} to bring up {E}, so leaves it.
aside(left(E, B)) :- speaking(A), leaves(A, E, B, _), #count { D : point(D, _) } = 1, not point(E, _).

%! Expects {B} to keep quiet about {F}, wrongly thinking that {C} knows it.
aside(assumed(F, B, C)) :- speaking(A), point(E, _), says(E, F, _), wrongly_shared(A, E, _, _),
    (B, C) = #min { (P, Q) : wrongly_shared(A, E, P, Q) }.

%! Expects the others to take {E} for common ground, so puts it on the record.
aside(unrecorded(E)) :- point(E, _), taken_as_read(E), not opener(E, _), candidate(E, Key), candidate(D, Other),
    Other < Key, not covered(D), D != E.
