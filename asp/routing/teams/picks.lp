% A pick that someone else makes. It is solved with a policy that offers one, and policy_pick/1 is what was picked.
% Reads:   next_among/1, policy_pick/1
% Derives: next/1

%! The pick is {Action}, which is on offer.
next(Action) :- next_among(Action), policy_pick(Action).
