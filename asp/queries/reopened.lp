% Whether a discussion might have gone otherwise without some claims, so that it has to be played again.
% They are given as taken_away(C), and as withdrawn(C) with all that rests on them.
% Reads:   challenges/2, decider/1, enabled/1, expert/2, finding/2, flagged/1, open/2, points_each/1, rests_on/2,
%          spent/1, taken_away/1, unsaid/2
% Derives: reopened/0

%! Without those claims {Issue} is open.
reopened :- open(Issue, _).

%! Without those claims the Critic would have {F} to say.
reopened :- finding(F, blocking), not flagged(F), enabled(critic).

%! Without those claims {A} would have {E} to say.
reopened :- expert(A, _), unsaid(A, E).

%! {C} tells against other evidence, or other evidence against it or rests on it, so others may have answered it.
reopened :- taken_away(C), #count { 1 : challenges(C, _); 1 : challenges(_, C); 1 : rests_on(_, C) } > 0.

%! {A} has run out of turns, and with fewer claims to make might not have.
reopened :- spent(A).

%! Points are limited to {N}, so without those claims others might have been made.
reopened :- points_each(N).

%! {D} decides, and may have gone by those claims without saying them.
reopened :- decider(D).
