% No run is trapped: from wherever it has got to, some way leads to an end.
% Reads:   next/1
% Derives: must_stay_possible/0

%! The run concludes or escalates.
must_stay_possible :- next((conclude; escalate)).
