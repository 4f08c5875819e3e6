% How far the discussion has come, and what each participant has left to spend.
% Reads:   allowance/1, enabled/1, expert/1, item/1, last_action/2, last_news/1, last_pass/2, last_turn/2, logged/3,
%          new_claims/1, option/1, predicts/5, requirement/2, spoke/1, story_fluent/1, turn_of/2
% Derives: expected/1, finished/1, had_floor/1, spent/1, turn_backstop/1, turns_allowed/1, unintegrated/0, unreviewed/0

%! Each expert has {N} turns, as the scenario says.
turns_allowed(N) :- allowance(N).

%! No allowance is stated, so each expert has {N} turns: enough to say and concede every item of the case, to ask about
%! every option, and to testify to, check and concede every fluent of the story.
turns_allowed(N) :- not allowance(_),
    N = #sum { 10; 2, E : item(E); 1, O, option : option(O); 1, O, Q, requirement : option(O), requirement(Q, _);
               4, F, fluent : story_fluent(F) }.

%! {A} has had all {N} of its turns.
spent(A) :- spoke(A), turns_allowed(N), #count { T : turn_of(A, T) } >= N.

%! {A} passed in turn {T}, its last, and there has been no news since.
finished(A) :- last_turn(A, T), logged(T, A, pass), last_news(U), U <= T.

%! {A} has had the floor in this round.
had_floor(A) :- last_turn(A, T), last_action(integrate, U), U < T.

%! {A} predicted in turn {T} that {B} has something to say, and {B} has not passed since.
expected(B) :- enabled(tom), spoke(A), predicts(A, B, contribution, What, T), What != nothing, expert(B),
    U < T : last_pass(B, U).

%! Experts have spoken, and the Critic has not.
unreviewed :- enabled(critic), spoke(_), last_action(review, 0).

%! Claims were made or given up in turn {T}, after the last review.
unreviewed :- enabled(critic), new_claims(T), last_action(review, U), U < T.

%! Experts have spoken, and the Integrator has not.
unintegrated :- spoke(_), last_action(integrate, 0).

%! There was news in turn {T}, after the Integrator last spoke.
unintegrated :- last_news(T), last_action(integrate, U), U < T.

%! The turn limit is {N} by default: every expert's allowance, a review and a summary after each turn, and the close.
turn_backstop(N) :- turns_allowed(Each), Experts = #count { A : expert(A) }, N = 3 * Each * Experts + 1.
