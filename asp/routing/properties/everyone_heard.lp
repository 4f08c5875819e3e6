% Never conclude before every expert has spoken.
% Reads:   expert/2, next/1, spoke/1
% Derives: violation/1

%! The policy concludes before {A} has spoken.
violation(unheard(A)) :- next(conclude), expert(A, _), not spoke(A).
