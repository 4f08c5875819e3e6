% How one turn may change a policy's own inputs, by what the policy declares. The audit trusts it, and a run checks it.
% The start counts as a turn, with nothing before it. Width is 1 for one action, 2 for speak and 3 for any.
% Reads:   after/1, before/1, input_change/3, next/1, policy_input/1
% Derives: breach/2, change/2, clash/2, covers/2, declared/3, may/1, must/1, overruled/3, set_by_a_turn/1

%! The action is {Action}, so what is declared of just that applies.
covers(Action, 1) :- next(Action).

%! The action gives an expert the floor, so what is declared of speak applies.
covers(speak, 2) :- next(speak(_)).

%! The action is a turn and not the start, so what is declared of any applies.
covers(any, 3) :- next(Action), Action != start.

%! It is declared that {Action}, which covers this turn, {Change} the input {X}.
declared(Change, X, Width) :- input_change(Action, Change, X), covers(Action, Width), policy_input(X).

%! A narrower declaration than "{Change}" says for certain what becomes of {X}.
overruled(Change, X, Width) :- declared(Change, X, Width), declared((sets; clears; keeps), X, Less), Less < Width.

%! A narrower declaration than "{Change}" says that the same only may happen to {X}.
overruled(Change, X, Width) :- declared(Change, X, Width), declared(Weaker, X, Less), Less < Width,
    (Change, Weaker) = (sets, may_set; clears, may_clear).

%! It is declared that this turn {Change} {X}, and nothing narrower overrules that.
change(Change, X) :- declared(Change, X, Width), not overruled(Change, X, Width).

%! Nothing is declared about how a turn changes the input {X}, so any turn may change it.
change((may_set; may_clear), X) :- policy_input(X), covers(any, _), Action = start : input_change(Action, _, X).

%! It is declared that {Action} sets {X}, or may.
set_by_a_turn(X) :- input_change(Action, (sets; may_set), X), Action != start.

%! This is the start, nothing is declared of it, and no turn is declared to set the input {X}, so it may hold already.
may(X) :- next(start), policy_input(X), not set_by_a_turn(X), not change(_, X).

%! The turn sets {X}, and nothing lets it clear {X}.
must(X) :- change(sets, X), not change(clears, X), not change(may_clear, X).

%! The input {X} held before the turn, and nothing lets the turn clear it.
must(X) :- policy_input(X), before(X), not change(clears, X), not change(may_clear, X).

%! The turn sets {X}, or may.
may(X) :- change((sets; may_set), X).

%! {X} held before the turn, which only may clear it.
may(X) :- change(may_clear, X), before(X).

%! The input {X} must hold after the turn, and does not.
breach(X, missing) :- policy_input(X), must(X), not after(X).

%! The input {X} holds after the turn, and nothing allows that.
breach(X, present) :- policy_input(X), after(X), not must(X), not may(X).

%! {Action} is declared both to set {X} and to clear it, so it is taken to do either.
clash(Action, X) :- input_change(Action, sets, X), input_change(Action, clears, X), policy_input(X).
