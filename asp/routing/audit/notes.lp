% What a discussion's future depends on, and no policy can read: the notes that go with a situation.
% Turns are counted up to counted(C). With no allowed(K), the allowance is some larger number.
% Reads:   allowance/1, counted/1, enabled/1, spent/1, spoke/1, unintegrated/0, unreviewed/0
% Derives: noted/1, uncounted/0

%! No scenario gives the allowance, so it may be any one number of turns up to {C}, or more.
{ noted(allowed(K)) : K = 1..C } 1 :- counted(C), not allowance(_).

%! The scenario allows each expert {K} turns, and that many are counted.
noted(allowed(K)) :- allowance(K), counted(C), K <= C.

%! {A} has spoken, so it has had at least one turn.
noted(turns(A, 1)) :- spoke(A).

%! {A} has had {N} turns, which is neither the allowance nor the most that are counted, so it may have had more.
{ noted(turns(A, N + 1)) } :- noted(turns(A, N)), counted(C), N < C, not noted(allowed(N)).

%! At any time the Critic and the Integrator may have sat, and an issue may have closed.
{ noted(sat(review; integrate)); noted(closed_an_issue) }.

%! An expert is spent, and the allowance is past what is counted, so this may be too early.
uncounted :- spent(_), not noted(allowed(_)).

%! {A} has had the {K} turns that are allowed, so it may not have turns left.
:- noted(allowed(K)), noted(turns(A, K)), not spent(A).

%! {A} may not be spent while it has had neither its allowance nor the {C} turns that are counted.
:- spent(A), counted(C), not noted(turns(A, C)), not noted(turns(A, K)) : noted(allowed(K)).

%! An expert has spoken and the Integrator has never sat, so it may not be without work.
:- spoke(_), not noted(sat(integrate)), not unintegrated.

%! An expert has spoken and the Critic, which exists, has never sat, so it may not be without work.
:- spoke(_), enabled(critic), not noted(sat(review)), not unreviewed.
