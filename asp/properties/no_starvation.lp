% No expert with something to say is passed over for ever.
% These are all the ways to keep an expert from the floor for good: to end, or to take turns that use nothing up.
% Reads:   asked/2, expert/2, finished/1, had_floor/1, next/1, open/2, spent/1, unintegrated/0, unreviewed/0
% Derives: eager/1, violation/1

%! {A} has not finished, and has turns left.
eager(A) :- expert(A, _), not finished(A), not spent(A).

%! The policy ends the discussion although {A} has turns left and has not finished.
violation(cut_off(A)) :- eager(A), next((conclude; escalate)).

%! {A} waits while {B}, who is out of turns and has heard every issue, speaks again in the same round.
violation(talked_over(A, B)) :- eager(A), next(speak(B)), spent(B), had_floor(B), asked(B, I) : open(I, _).

%! {A} waits while the Critic is called with nothing to review.
violation(idle_review(A)) :- eager(A), next(review), not unreviewed.

%! A round with no news ends without {A}, who has not finished.
violation(left_out(A)) :- eager(A), next(integrate), not unintegrated, not had_floor(A).
