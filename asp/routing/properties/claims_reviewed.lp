% Never conclude while the Critic has claims to review.
% Reads:   next/1, unreviewed/0
% Derives: violation/1

%! The policy concludes before the Critic has seen the latest claims.
violation(unreviewed) :- next(conclude), unreviewed.
