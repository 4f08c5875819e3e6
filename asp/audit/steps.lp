% The model of progress: how one turn may change the situation, whatever is said in it.
% before(X) and after(X) hold the two situations. An atom holds after the turn if it must, and only if it must or may.
% A turn adds something if it is an expert's first, or if its speaker makes a move that it has not made before, other
% than a pass, a position, a prediction, a summing-up, or a note on a repetition or a missed prediction.
% Reads:   after/1, before/1, next/1
% Derives: adds/0, claims/0, may/1, must/1, news/0, passes/0, speaker/1, stays/1

%! {A} has the floor.
speaker(A) :- next(speak(A)), before(expert(A, _)).

%! An expert has the floor, and may pass or add something.
{ passes; adds } :- speaker(_).

%! The Critic or the Integrator may add something.
{ adds } :- next((review; integrate)).

%! This is {A}'s first turn.
adds :- speaker(A), not before(spoke(A)).

%! What is added may be news.
{ news } :- adds.

%! News from anyone but the Critic changes the claims.
claims :- news, not next(review).

%! The panel and the settings stay as they are, and neither spoke/1 nor spent/1 ever resets.
must(X) :- before(X), X = (expert(_, _); enabled(_); spoke(_); spent(_)).

%! {A} has spoken, and in this round.
must((spoke(A); had_floor(A))) :- speaker(A).

%! This may have been {A}'s last turn.
may(spent(A)) :- speaker(A).

%! Only the Integrator ends a round.
must(had_floor(A)) :- before(had_floor(A)), not next(integrate).

%! {A} passes.
must(finished(A)) :- speaker(A), passes.

%! {A} stays finished until it speaks or there is news.
must(finished(A)) :- before(finished(A)), not speaker(A), not news.

%! Only an expert makes, changes or meets a prediction.
must(expected(A)) :- before(expected(A)), not speaker(_).

%! {B} may be expected to have news, unless it has just passed.
may(expected(B)) :- speaker(_), before(expert(B, _)), not passes : speaker(B).

%! Only a review clears unreviewed.
must(unreviewed) :- before(unreviewed), not next(review).

%! New claims wait for the Critic.
must(unreviewed) :- claims, before(enabled(critic)).

%! Only the Integrator clears unintegrated.
must(unintegrated) :- before(unintegrated), not next(integrate).

%! News waits for the Integrator.
must(unintegrated) :- news, not next(integrate).

%! The first expert to speak gives work to an officer who has not spoken yet.
may((unreviewed; unintegrated)) :- speaker(_), not before(spoke(_)).

%! {I} may stay open for ever, or close in any turn.
may(open(I, Area)) :- before(open(I, Area)).

%! Only a turn that adds something opens an issue, or moves one.
may(X) :- adds, after(X), X = (open(_, _); addressee(_, _)).

%! {I} is open before the turn and after it.
stays(I) :- before(open(I, _)), after(open(I, _)).

%! {I} is still for {A}.
must(addressee(I, A)) :- stays(I), before(addressee(I, A)), not adds.

%! {A} has had the floor since {I} came up.
must(asked(A, I)) :- stays(I), speaker(A).

%! {A} had already had the floor since {I} came up.
must(asked(A, I)) :- stays(I), before(asked(A, I)).

%! {I} opens, and may have been open once before.
may(asked(A, I)) :- after(asked(A, I)), not stays(I).

%! No turn follows the end.
:- next((conclude; escalate)).

%! What must hold, does.
:- must(X), not after(X).

%! Nothing else changes.
:- after(X), not must(X), not may(X).
