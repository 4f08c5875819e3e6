% What one turn does to the variables of a policy, or of a property. X is a variable, and V a value.
% Reads:   policy_state/2, state/2, state_becomes/2
% Derives: after/1, violation/1

%! This turn sets {X} to {V}, which is one of its values.
after(state(X, V)) :- state_becomes(X, V), policy_state(X, V).

%! {X} is {V}, and this turn does not set it.
after(state(X, V)) :- state(X, V), not state_becomes(X, _).

%! The variable {X} is given more than one value at once.
violation(several_values(X)) :- policy_state(X, _), #count { V : state_becomes(X, V) } > 1.

%! The variable {X} would become {V}, which no policy_state/2 declares.
violation(undeclared_value(X, V)) :- state_becomes(X, V), not policy_state(X, V).
