% Every pick at once. With this file and picks.lp, a policy has an answer set for each action that it offers.
% Reads:   next_among/1
% Derives: policy_pick/1

%! Some actions are on offer, and one of them is picked.
1 { policy_pick(Action) : next_among(Action) } 1 :- next_among(_).
