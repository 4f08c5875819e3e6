% Wherever a run has got to, it can still conclude or escalate.
% Reads:   next/1
% Derives: must_stay_possible/0

%! The run concludes or escalates.
must_stay_possible :- next((conclude; escalate)).
