% An Orchestrator for another framework's agents: they speak in turn, but a handoff or a question jumps the queue.
% It goes round in the order of areas, which is that in which the team is listed. Nobody has two turns in one round.
% bid(Priority, Area, Action, Reason) is a possible route, and the least wins.
% Reads:   addressee/2, asked/2, expert/2, finished/1, had_floor/1, open/2, spent/1, spoke/1, unintegrated/0,
%          unreviewed/0
% Derives: bid/4, due/3, next/1, reason/1, winner/2

#const team_issue = 1.
#const team_opening = 2.
#const team_unfinished = 3.
#const team_review = 4.
#const team_new_round = 5.
#const team_escalate = 6.
#const team_conclude = 7.

%! {I} is addressed to {A}, who has not had the floor since.
due(team_issue, A, issue(A, I)) :- addressee(I, A), not asked(A, I).

%! {I} lies in {Area}, and its owner {A} has not had the floor since.
due(team_issue, A, issue(A, I)) :- open(I, Area), not addressee(I, _), expert(A, Area), not asked(A, I).

%! {A} has not passed since the last news.
due(team_unfinished, A, unfinished(A)) :- expert(A, _), not finished(A).

%! {A} is due to speak, has turns left, and has not had one in this round.
bid(P, Area, speak(A), R) :- due(P, A, R), expert(A, Area), not spent(A), not had_floor(A).

%! Nothing has been heard from {A}.
bid(team_opening, Area, speak(A), opening(A)) :- expert(A, Area), not spoke(A).

%! The Critic has claims to look at.
bid(team_review, panel, review, unreviewed) :- unreviewed.

%! The Integrator has news to look at.
bid(team_new_round, panel, integrate, new_round) :- unintegrated.

%! {A} is due to speak again, which takes a new round.
bid(team_new_round, panel, integrate, new_round) :- due(_, A, _), not spent(A), had_floor(A).

%! {I} is still open.
bid(team_escalate, panel, escalate, unsettled(I)) :- open(I, _).

%! {A} has no turns left, and is not done.
bid(team_escalate, panel, escalate, cut_off(A)) :- spent(A), not finished(A).

%! The team can always conclude.
bid(team_conclude, panel, conclude, settled).

%! No bid comes before {Action}.
winner(Action, R) :- (_, _, Action, R) = #min { (P, Area, X, Y) : bid(P, Area, X, Y) }.

%! The team goes on with {Action}.
next(Action) :- winner(Action, _).

%! This is for {A}: {I}
reason(issue(A, I)) :- winner(_, issue(A, I)).

%! {A} is next in line, and has not spoken.
reason(opening(A)) :- winner(_, opening(A)).

%! {A} is next in line, and may have more to add.
reason(unfinished(A)) :- winner(_, unfinished(A)).

%! The Critic has not seen the claims of this round.
reason(unreviewed) :- winner(_, unreviewed).

%! Everyone who was due has had a turn.
reason(new_round) :- winner(_, new_round).

%! The team cannot settle this: {I}
reason(unsettled(I)) :- winner(_, unsettled(I)).

%! {A} used all its turns, and was still not done.
reason(cut_off(A)) :- winner(_, cut_off(A)).

%! Every agent is done, and nothing is open.
reason(settled) :- winner(_, settled).
