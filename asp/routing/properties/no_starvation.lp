% No expert with something to say is passed over for ever.
% These are all the ways to keep an expert from the floor for good: to end, or to take turns that use nothing up.
% Reads:   asked/2, expert/2, finished/1, had_floor/1, next/1, open/2, spent/1, unintegrated/0, unreviewed/0
% Derives: eager/1, violation/1

%! {A} is on the panel, has not finished, and has turns left.
eager(A) :- expert(A, _), not finished(A), not spent(A).

%! The policy ends the discussion although {A} has turns left and has not finished.
violation(cut_off(A)) :- eager(A), next((conclude; escalate)).

%! {A} has more to say, and waits while {B}, out of turns and asked about every issue, speaks again in one round.
violation(talked_over(A, B)) :- eager(A), next(speak(B)), spent(B), had_floor(B), asked(B, I) : open(I, _).

%! {A} has more to say, and waits while the Critic is called with nothing to review.
violation(idle_review(A)) :- eager(A), next(review), not unreviewed.

%! A round with no news ends without a turn for {A}, who has turns left and has not finished.
violation(left_out(A)) :- eager(A), next(integrate), not unintegrated, not had_floor(A).
