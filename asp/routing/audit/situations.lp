% Every situation that the audit ranges over: one answer set each. A proof holds for these and no others.
% candidate(Sort, X) lists the names of experts, areas and issues. A fresh one is one that no rule names.
% A scenario gives seat/2 in place of candidate experts, and says what is disabled/1.
% Reads:   candidate/2, disabled/1, fresh/2, most/2, seat/2
% Derives: addressee/2, asked/2, enabled/1, expected/1, expert/2, finished/1, had_floor/1, open/2, spent/1, spoke/1,
%          unintegrated/0, unreviewed/0, used/2

%! No scenario turns {Feature} off, so the discussion may have it.
{ enabled(Feature) } :- Feature = (tom; critic), not disabled(Feature).

%! The scenario seats {A} for {Area}.
expert(A, Area) :- seat(A, Area).

%! {A} is a name for an expert and not an officer's, so it may own {Area}. An area may have no owner or several.
{ expert(A, Area) } :- candidate(expert, A), candidate(area, Area),
    A != panel, A != critic, A != integrator, A != orchestrator.

%! {I} is a name for an issue, so it may be open, in one area.
{ open(I, Area) : candidate(area, Area) } 1 :- candidate(issue, I).

%! {A} owns an area, so its name is in use.
used(expert, A) :- expert(A, _).

%! {I} is open, so its name is in use.
used(issue, I) :- open(I, _).

%! {Area} has an owner, so its name is in use.
used(area, Area) :- expert(_, Area).

%! {Area} has an open issue, so its name is in use.
used(area, Area) :- open(_, Area).

%! {A} is on the panel, so it may have spoken.
{ spoke(A) } :- used(expert, A).

%! {A} is on the panel, and someone with a theory of mind has spoken, who may expect it to have news.
{ expected(A) } :- used(expert, A), enabled(tom), spoke(_).

%! {A} has spoken, so it may have finished, had the floor in this round, or used up its turns.
{ finished(A); had_floor(A); spent(A) } :- spoke(A).

%! {I} is open, so it may be addressed to one expert of the panel.
{ addressee(I, A) : used(expert, A) } 1 :- used(issue, I).

%! {A} has spoken and {I} is open, so {A} may have had the floor since {I} came up.
{ asked(A, I) } :- spoke(A), used(issue, I).

%! There is a Critic, so it may have claims to review.
{ unreviewed } :- enabled(critic).

%! In any situation the Integrator may have news to take in.
{ unintegrated }.

%! {I} may not be addressed to {A} while it lies in {Area}, which {A} does not own.
:- addressee(I, A), open(I, Area), not expert(A, Area).

%! A situation may not use more than {N} fresh names of the sort {Sort}.
:- most(Sort, N), #count { X : used(Sort, X), fresh(Sort, X) } > N.
