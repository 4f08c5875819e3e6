% The model of progress: how one turn may change the situation, whatever is said in it. issue_steps.lp goes on.
% before(X) and after(X) hold the two situations. An atom holds after the turn if it must, and only if it must or may.
% A turn adds something if it is an expert's first, or if its speaker makes a move that it has not made before, other
% than a pass, a position, a prediction, a summing-up, or a note on a repetition or a missed prediction.
% Reads:   after/1, before/1, next/1, noted/1, short_meeting/0
% Derives: adds/0, claims/0, may/1, must/1, news/0, passes/0, speaker/1, stuck/0

%! The policy gives the floor to {A}, who is on the panel.
speaker(A) :- next(speak(A)), before(expert(A, _)).

%! The action gives no expert and no officer the floor, so it cannot be taken.
stuck :- not speaker(_), not next(review), not next(integrate).

%! An expert has the floor, so it may pass, and may add something.
{ passes; adds } :- speaker(_).

%! The Integrator has the floor, so it may add something.
{ adds } :- next(integrate).

%! There is a Critic and it has the floor, so it may add something.
{ adds } :- next(review), before(enabled(critic)).

%! {A} has the floor and has not spoken before, which adds something.
adds :- speaker(A), not before(spoke(A)).

%! Something is added, and it may be news.
{ news } :- adds.

%! There is news from anyone but the Critic, which changes the claims.
claims :- news, not next(review).

%! {X} held, and is a seat, a setting, spoke/1 or spent/1, none of which ever resets.
must(X) :- before(X), X = (expert(_, _); enabled(_); spoke(_); spent(_)).

%! {A} has the floor, so it has spoken, and in this round.
must((spoke(A); had_floor(A))) :- speaker(A).

%! {A} has the floor, and this may be its last turn. notes.lp says when it is.
may(spent(A)) :- speaker(A).

%! {A} has had the floor in this round, and the Integrator does not end the round.
must(had_floor(A)) :- before(had_floor(A)), not next(integrate).

%! {A} has the floor and passes.
must(finished(A)) :- speaker(A), passes.

%! {A} had finished, it does not speak, and there is no news.
must(finished(A)) :- before(finished(A)), not speaker(A), not news.

%! The meeting is short, so {A} may have no points left, and stay finished whatever the news.
may(finished(A)) :- short_meeting, before(finished(A)).

%! The meeting is short, so {A}, who has the floor, may make its last point.
may(finished(A)) :- short_meeting, speaker(A).

%! {A} was expected to have news, and no expert speaks, who could make, change or meet a prediction.
must(expected(A)) :- before(expected(A)), not speaker(_).

%! An expert speaks, so {B} may be expected to have news, unless {B} is the speaker and passes.
may(expected(B)) :- speaker(_), before(expert(B, _)), not passes : speaker(B).

%! Claims waited for the Critic, and this is no review.
must(unreviewed) :- before(unreviewed), not next(review).

%! The claims change, and there is a Critic to wait for.
must(unreviewed) :- claims, before(enabled(critic)).

%! News waited for the Integrator, and this is not its turn.
must(unintegrated) :- before(unintegrated), not next(integrate).

%! There is news, and this is not the Integrator's turn.
must(unintegrated) :- news, not next(integrate).

%! An expert speaks, and there is a Critic that has never sat.
must(unreviewed) :- speaker(_), before(enabled(critic)), not noted(sat(review)).

%! An expert speaks, and the Integrator has never sat.
must(unintegrated) :- speaker(_), not noted(sat(integrate)).

%! No turn may follow concluding or escalating.
:- next((conclude; escalate)).

%! No turn may be taken on more than one action, or on none.
:- #count { Action : next(Action) } != 1.

%! {X} must hold after a turn that is taken, so it may not be missing.
:- must(X), not after(X), not stuck.

%! {X} may not hold after a turn that is taken, unless it must or may.
:- after(X), not must(X), not may(X), not stuck.

%! An action that cannot be taken may not take {X} away.
:- stuck, before(X), not after(X).

%! An action that cannot be taken may not bring {X} about.
:- stuck, after(X), not before(X).
