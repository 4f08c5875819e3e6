% Moves that a user's file of rules declares.
% Reads:   logged/3, mind/2, own_move/2, volunteers/2
% Derives: new_claims/1, urge/4

%! {V} volunteers {Move}, which {A} has not made yet.
urge(V, Move, Move, rank_reply) :- volunteers(V, Move), mind(V, A), not logged(_, A, Move).

%! In turn {T}, {A} first made {Move}, a move of the user's own, which the Critic has to see.
new_claims(T) :- logged(T, A, Move), own_move(Move, _), T <= U : logged(U, A, Move).
