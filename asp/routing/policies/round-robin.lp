% Round-robin: everyone speaks in the order of names, then the Critic and the Integrator, until all have passed.
% It never looks at who could settle an issue, and `moot audit round-robin` shows what that costs.
% Reads:   expert/2, finished/1, had_floor/1, open/2, spent/1, unintegrated/0, unreviewed/0
% Derives: active/1, in_line/1, next/1, over/0, round_over/0

%! {A} has turns left, and has not passed since the last news.
active(A) :- expert(A, _), not finished(A), not spent(A).

%! Somebody may have more to add, and {A} has yet to have its turn in this round.
in_line(A) :- expert(A, _), not had_floor(A), not spent(A), active(_).

%! It is {A}'s turn.
next(speak(A)) :- in_line(A), A <= B : in_line(B).

%! The round is over, and the Critic has not seen its claims.
next(review) :- not in_line(_), unreviewed.

%! The experts and the Critic have had their say in this round.
round_over :- not in_line(_), not unreviewed.

%! Nobody has more to add, and the Integrator has seen it all.
over :- round_over, not active(_), not unintegrated.

%! The round is over.
next(integrate) :- round_over, not over.

%! Nobody has more to add, and something is still open.
next(escalate) :- over, open(_, _).

%! Nobody has more to add, and nothing is open.
next(conclude) :- over, not open(_, _).
