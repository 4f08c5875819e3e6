% Faults in the terms of a decision: thresholds, the split of a budget, and the order of the roadmap.
% Reads:   attribute/4, depends_on/2, incompatible/2, must_fund/1, precedes/2, split_budget/0, step_of/2, threshold/3,
%          tier/4, waits_for/2
% Derives: exact/1, fault/2, numeric/1, waits_at_last/2

%! {Test} compares with the integer {N}.
numeric(Test) :- threshold(_, _, Test), Test = (at_most(N); at_least(N)), -2147483647 <= N, N <= 2147483647.

%! {Test} is a test for equality.
exact(Test) :- threshold(_, _, Test), Test = equals(_).

%! the test must be at_most(N) or at_least(N) with an integer N, or equals(Value)
fault(threshold(Q, Attribute, Test), malformed) :- threshold(Q, Attribute, Test), not numeric(Test), not exact(Test).

%! {X} is not an integer, and the requirement {Q} compares it with one
fault(attribute(E, O, Attribute, X), not_a_number(Q)) :- attribute(E, O, Attribute, X), threshold(Q, Attribute, Test),
    numeric(Test), X > 2147483647.

%! this applies only when a budget is split; add the fact split_budget.
fault(tier(O, Tier, N, Share), unsplit) :- tier(O, Tier, N, Share), not split_budget.

%! this applies only when a budget is split; add the fact split_budget.
fault(must_fund(O), unsplit) :- must_fund(O), not split_budget.

%! this applies only when a budget is split; add the fact split_budget.
fault(incompatible(O, P), unsplit) :- incompatible(O, P), not split_budget.

%! this applies only when a budget is split; add the fact split_budget.
fault(depends_on(O, P), unsplit) :- depends_on(O, P), not split_budget.

%! the tier full is the option at its cost/2; give this tier another name
fault(tier(O, full, N, Share), taken) :- tier(O, full, N, Share).

%! a tier gains 100 per cent at most
fault(tier(O, Tier, N, Share), too_much) :- tier(O, Tier, N, Share), Share > 100.

%! {Z} waits for {S}.
waits_at_last(Z, S) :- waits_for(Z, S).

%! {Z} waits for {S} by way of {X}.
waits_at_last(Z, S) :- waits_at_last(Z, X), waits_for(X, S).

%! {S} and {Z} would each have to come first
fault(precedes(S, Z), cycle) :- precedes(S, Z), waits_at_last(S, Z).

%! {O} and {P} would each have to come first
fault(depends_on(O, P), cycle) :- depends_on(O, P), step_of(Z, O), step_of(S, P), waits_at_last(S, Z).
