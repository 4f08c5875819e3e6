% What each expert makes of the case after a turn, told by how it differs from what stands before the whole panel.
% Reads:   barred/3, believes/3, contested/1, credits/2, defeated/1, expert/1, favours/2, has/2, last_turn/2,
%          predicts/5, tabled/1, total/3, withdrawn/1
% Derives: mind_bars/2, mind_believes/3, mind_doubts/2, mind_expects/2, mind_favours/2, mind_keeps/2, mind_shelves/2,
%          mind_standing/2, mind_total/3, view/1

%! {A} is an expert, so its own view is worked out.
view(A) :- expert(A).

%! The expert {A} favours {O}.
mind_favours(A, O) :- expert(A), favours(A, O).

%! The expert {A} gives {O} {N} points.
mind_total(A, O, N) :- expert(A), total(A, O, N).

%! The expert {A} holds {O} to be barred.
mind_bars(A, O) :- expert(A), barred(A, O, _).

%! The expert {A} believes that {F} is {X}.
mind_believes(A, F, X) :- expert(A), believes(A, F, X).

%! The expert {A} goes by {E}, which nobody has said.
mind_keeps(A, E) :- expert(A), credits(A, E), not tabled(E).

%! The expert {A} has {E}, which nobody has said, and does not go by it.
mind_shelves(A, E) :- expert(A), has(A, E), not credits(A, E), not tabled(E).

%! The expert {A} expects {B} to favour {O}.
mind_expects(A, predict(B, favours(O))) :- predicts(A, B, position, favours(O), _).

%! The expert {A} predicted {B}'s next contribution in turn {T}, and {B} has not had the floor since.
mind_expects(A, predict(B, What)) :- predicts(A, B, contribution, What, T), U < T : last_turn(B, U).

%! {E} has been said and has not fallen, and the expert {A} does not go by it.
mind_doubts(A, E) :- expert(A), tabled(E), not defeated(E), not withdrawn(E), not credits(A, E).

%! {C} is defeated.
mind_standing(C, defeated) :- defeated(C).

%! {C} is contested.
mind_standing(C, contested) :- contested(C).

%! {C} is withdrawn.
mind_standing(C, withdrawn) :- withdrawn(C).
