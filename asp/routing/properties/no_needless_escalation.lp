% Never escalate before every expert has spoken, nor when nothing is open and no allowance has run out.
% Reads:   expert/2, next/1, open/2, spent/1, spoke/1
% Derives: violation/1

%! The policy escalates before {A} has spoken.
violation(unheard(A)) :- next(escalate), expert(A, _), not spoke(A).

%! The policy escalates although nothing is open and nobody has run out of turns.
violation(no_cause) :- next(escalate), not open(_, _), not spent(_).
