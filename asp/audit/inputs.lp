% How one turn may change a policy's own inputs, by what the policy declares. It extends steps.lp.
% Reads:   before/1, input_change/3, next/1, policy_input/1
% Derives: change/2, covers/1, may/1, must/1

%! The action is {Action}.
covers(Action) :- next(Action).

%! The action gives an expert the floor.
covers(speak) :- next(speak(_)).

%! There is an action.
covers(any) :- next(_).

%! This turn {Change} {X}.
change(Change, X) :- input_change(Action, Change, X), covers(Action), policy_input(X).

%! Nothing is declared about how {X} changes, so any turn may change it.
change((may_set; may_clear), X) :- policy_input(X), not input_change(_, _, X).

%! The turn sets {X}.
must(X) :- change(sets, X), not change(clears, X), not change(may_clear, X).

%! The turn leaves {X} as it was.
must(X) :- policy_input(X), before(X), not change(clears, X), not change(may_clear, X).

%! The turn may set {X}.
may(X) :- change((sets; may_set), X).

%! The turn may leave {X} as it was.
may(X) :- change(may_clear, X), before(X).
