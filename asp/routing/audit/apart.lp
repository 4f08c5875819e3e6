% Two policies that are compared keep their variables apart. The second's names end in __, and its X is new(X) outside.
% Reads:   policy_state__/2, state/2, state_becomes__/2, state_starts__/2
% Derives: policy_state/2, state__/2, state_becomes/2, state_starts/2

%! The second policy declares the value {V} for {X}.
policy_state(new(X), V) :- policy_state__(X, V).

%! The second policy starts {X} as {V}.
state_starts(new(X), V) :- state_starts__(X, V).

%! The second policy sets {X} to {V}.
state_becomes(new(X), V) :- state_becomes__(X, V).

%! The situation has {V} for the second policy's {X}.
state__(X, V) :- state(new(X), V).
