% Theory of mind: what the speaker A expects of each peer B, by the same policy in the view (A, B), and what follows.
% Reads:   at_home/2, enabled/1, expert/2, favours/2, has/2, last_pass/2, mind/2, point/2, predicts/5, pressing/5,
%          relevant/2, shores_up/2, speaking/1, spoke/1, unsaid/2, urge/4
% Derives: expects/3, first_urge/2, forestalls/2, leaves/3, move/2, novelty/2, placeholder/1

%! Until {B} passes, {A} supposes that it has something in its area that {A} has not seen.
placeholder((A, B)) :- speaking(A), mind((A, B), B), not last_pass(B, _).

%! The first thing that {A} expects of {B} has the key {Key}.
first_urge(B, Key) :- speaking(A), mind((A, B), B),
    Key = #min { (Rank, Salience, subject(E)) : pressing((A, B), E, _, Rank, Salience);
                 (rank_claim, (0, 1), news) : placeholder((A, B)) }.

%! {B} is expected to take up {E} next.
expects(B, contribution, takes_up(E)) :- first_urge(B, (_, _, subject(E))).

%! {B} is expected to bring news from its area.
expects(B, contribution, news) :- first_urge(B, (_, _, news)).

%! {B} is expected to have nothing to add.
expects(B, contribution, nothing) :- first_urge(B, #sup).

%! {A} expects {B} to favour {O}.
expects(B, position, favours(O)) :- speaking(A), favours((A, B), O).

%! {A} records a prediction about {B} that differs from its last.
move(A, predict(B, What)) :- speaking(A), expects(B, Kind, What), not predicts(A, B, Kind, What, _).

%! {A} believes that {N} peers lack {E}.
novelty(E, N) :- speaking(A), unsaid(A, E), N = #count { B : mind((A, B), B), not has((A, B), E) }.

%! {A} leaves {E} to {B}, who owns {Area}, has it too, and has yet to speak.
leaves(E, B, Area) :- speaking(A), urge(A, E, _, rank_claim), not at_home(A, E), not spoke(A),
    urge((A, B), E, _, _), relevant(E, about(_, Area)), expert(B, Area), not spoke(B).

%! {A} foresees the Critic's objection to {E}, and has {P} to answer it.
forestalls(P, E) :- speaking(A), enabled(tom), enabled(critic), point(E, _), unsaid(A, E), shores_up(P, E),
    unsaid(A, P).
