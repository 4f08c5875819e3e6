% The Orchestrator of the paper that Moot follows: call back the specialist for each gap until no gap is left.
% Every expert contributes once, the Critic reviews and the Integrator integrates. Then come rounds of refinement.
% The paper has no way to give up, and `moot audit paper` shows what that costs.
% Reads:   addressee/2, expert/2, had_floor/1, open/2, spoke/1, unintegrated/0, unreviewed/0
% Derives: next/1, resolved/0, specialist/2, wanted/1

%! {I} is a gap in {Area}, which is {A}'s speciality.
specialist(I, A) :- open(I, Area), expert(A, Area), not addressee(I, _).

%! {I} is feedback for {A}.
specialist(I, A) :- addressee(I, A).

%! {A} has yet to contribute.
wanted(A) :- expert(A, _), not spoke(A).

%! {A} is reactivated for {I}, once in each round.
wanted(A) :- specialist(I, A), not had_floor(A).

%! {I} has no specialist, so it goes back to the whole panel.
wanted(A) :- open(I, _), not specialist(I, _), expert(A, _), not had_floor(A).

%! A contribution is wanted from {A}.
next(speak(A)) :- wanted(A), A <= B : wanted(B).

%! The Critic gives its feedback on the contributions.
next(review) :- not wanted(_), unreviewed.

%! All gaps have been addressed, and the Integrator has taken in every contribution.
resolved :- not wanted(_), not unreviewed, not unintegrated, not open(_, _).

%! The Integrator aggregates the contributions, and refinement goes on.
next(integrate) :- not wanted(_), not unreviewed, not resolved.

%! All gaps have been addressed.
next(conclude) :- resolved.
