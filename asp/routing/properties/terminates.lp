% Whatever the agents say, the discussion concludes or escalates without the turn limit's help.
% Reads:   next/1
% Derives: waiting/0

%! The discussion goes on for ever.
waiting :- not next(conclude), not next(escalate).
