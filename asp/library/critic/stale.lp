% Stale evidence: older than the scenario allows.
% Reads:   outdated/1, tabled/1
% Derives: finding/2, spoils/2

%! {C} has been said, and is out of date.
spoils(stale(C), C) :- tabled(C), outdated(C).

%! {C} is too old to rely on.
finding(stale(C), blocking) :- spoils(stale(C), C).
