% Routing: the situation that a policy reads, beside expert/2, and what it derives.

%! output situation spoke(A)
%! A has had a turn, even a pass. It never resets.
#defined spoke/1.

%! output situation open(Issue, Area)
%! Issue blocks concluding. An issue has one area, which may have no owner or several.
#defined open/2.

%! situation addressee(Issue, A)
%! The open Issue is for A in particular, who owns its area. An issue has one addressee at most.
#defined addressee/2.

%! situation asked(A, Issue)
%! A has had the floor since the open Issue came up.
#defined asked/2.

%! situation finished(A)
%! A passed in its last turn, and there has been no news since; or it has spoken, and has no points left.
#defined finished/1.

%! situation had_floor(A)
%! A has had a turn in this round, that is, since the Integrator's last.
#defined had_floor/1.

%! situation expected(A)
%! A peer predicts that A holds news, and A has not passed since.
#defined expected/1.

%! situation spent(A)
%! A has used its whole allowance of turns. It never resets.
#defined spent/1.

%! situation unreviewed
%! There is a Critic, and it has not spoken since the first turn or since claims were last made or given up.
#defined unreviewed/0.

%! situation unintegrated
%! The Integrator has not spoken since the first turn or since the last news.
#defined unintegrated/0.

%! situation enabled(Feature)
%! The discussion has tom, or a critic.
#defined enabled/1.

%! output next(Action)
%! The policy's one action: speak(A), review, integrate, conclude or escalate.
#defined next/1.

%! report reason(Reason)
%! Why the policy takes its action. The sentence above the rule that derives it is printed.
#defined reason/1.
