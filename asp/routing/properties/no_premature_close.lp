% Never conclude while an issue is open.
% Reads:   next/1, open/2
% Derives: violation/1

%! The policy concludes while {I} is open.
violation(open(I)) :- next(conclude), open(I, _).
