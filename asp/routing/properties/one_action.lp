% Every situation has exactly one answer set, with exactly one next/1.
% The audit supplies answer_sets(none) or answer_sets(several) where that is so.
% Reads:   answer_sets/1, next/1
% Derives: violation/1

%! The policy has no answer set.
violation(no_answer_set) :- answer_sets(none).

%! The policy has more than one answer set.
violation(several_answer_sets) :- answer_sets(several).

%! The policy derives no action.
violation(no_action) :- not next(_), not answer_sets(_).

%! The policy derives more than one action.
violation(several_actions) :- #count { Action : next(Action) } > 1.
