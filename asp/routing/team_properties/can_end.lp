% An end is always within reach, whether or not a run takes it.
% Reads:   next/1
% Derives: must_stay_possible/0

%! The run concludes or escalates.
must_stay_possible :- next((conclude; escalate)).
