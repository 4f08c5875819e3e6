% Every situation that the audit ranges over: one answer set each. A proof holds for these and no others.
% candidate(Sort, X) lists the names of experts, areas and issues. A fresh one is one that no rule names.
% Reads:   candidate/2, fresh/2, most/2, seat/2
% Derives: addressee/2, asked/2, enabled/1, expected/1, expert/2, finished/1, had_floor/1, open/2, spent/1, spoke/1,
%          unintegrated/0, unreviewed/0, used/2

%! The discussion has {Feature}.
{ enabled(Feature) } :- Feature = (tom; critic).

%! {A} owns {Area}, on the one panel that is audited.
expert(A, Area) :- seat(A, Area).

%! {A} owns {Area}. A panel may be empty, and an area may have no owner or several.
{ expert(A, Area) } :- candidate(expert, A), candidate(area, Area),
    A != panel, A != critic, A != integrator, A != orchestrator.

%! {I} is open, in one area.
{ open(I, Area) : candidate(area, Area) } 1 :- candidate(issue, I).

%! {A} is on the panel.
used(expert, A) :- expert(A, _).

%! {I} is open.
used(issue, I) :- open(I, _).

%! {Area} has an owner.
used(area, Area) :- expert(_, Area).

%! {Area} has an issue.
used(area, Area) :- open(_, Area).

%! {A} may have spoken.
{ spoke(A) } :- used(expert, A).

%! Someone with a theory of mind has spoken, and may expect {A} to have news.
{ expected(A) } :- used(expert, A), enabled(tom), spoke(_).

%! {A} has spoken, so it may have finished, had the floor in this round, or used up its turns.
{ finished(A); had_floor(A); spent(A) } :- spoke(A).

%! {I} is addressed to one expert at most.
{ addressee(I, A) : used(expert, A) } 1 :- used(issue, I).

%! {A} has spoken, so it may have had the floor since {I} came up.
{ asked(A, I) } :- spoke(A), used(issue, I).

%! The Critic, if there is one, may have claims to review.
{ unreviewed } :- enabled(critic).

%! The Integrator may have news to take in.
{ unintegrated }.

%! The addressee of an issue owns its area.
:- addressee(I, A), open(I, Area), not expert(A, Area).

%! A situation has at most {N} fresh names of each sort.
:- most(Sort, N), #count { X : used(Sort, X), fresh(Sort, X) } > N.
