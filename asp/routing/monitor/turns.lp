% The situation at each moment of a recorded run. teams/turn.lp and teams/state.lp take the steps, once for each moment.
% A turn T has a moment M before it is spoken, which opens it, and one after each of its calls. The end is a last turn.
% Reads:   ends/1, in_turn/2, opens/2, shows/2, supposed/1, takes/2, tries/3
% Derives: at/2, carried/2, follows/2, of_policy/2, own_variable/1, policy_signal/2, policy_team/1, stuck/2

%! {A} takes turn {T}, to which moment {M} belongs.
at(M, next(speak(A))) :- in_turn(M, T), takes(T, A).

%! The run is over at moment {M}, and is not supposed to have escalated.
at(M, next(conclude)) :- ends(M), not supposed(escalated).

%! The run is over at moment {M}, and is supposed to have escalated.
at(M, next(escalate)) :- ends(M), supposed(escalated).

%! Moment {Before} opens the turn before that of moment {M}.
follows(M, Before) :- in_turn(M, T), opens(Before, T - 1).

%! The turn before moment {M} leaves it that {A} has spoken.
at(M, spoke(A)) :- at(Before, after(spoke(A))), follows(M, Before).

%! The turn before moment {M} leaves {A} as the last speaker.
at(M, last_speaker(A)) :- at(Before, after(last_speaker(A))), follows(M, Before).

%! The turn before moment {M} leaves {A} as the previous speaker.
at(M, previous_speaker(A)) :- at(Before, after(previous_speaker(A))), follows(M, Before).

%! The turn before moment {M} carried {S}.
at(M, signalled(S)) :- at(Before, after(signalled(S))), follows(M, Before).

%! The turn before moment {M} leaves the property's own variable {X} at {V}.
at(M, state(X, V)) :- at(Before, after(state(X, V))), follows(M, Before), own_variable(X).

%! Moment {M} is in the first turn, where {X} starts as {V}.
at(M, state(X, V)) :- in_turn(M, 1), at(M, state_starts(X, V)).

%! The property declares the variable {X}, which hides the policy's of that name.
own_variable(X) :- at(_, policy_state(X, _)).

%! The policy has {X} at {V} in turn {T}, and the property has no variable of that name.
at(M, state(X, V)) :- in_turn(M, T), of_policy(T, state(X, V)), not own_variable(X).

%! The policy offers {Action} in turn {T}.
at(M, next_among(Action)) :- in_turn(M, T), of_policy(T, next_among(Action)).

%! The policy gives the reason {R} in turn {T}.
at(M, reason(R)) :- in_turn(M, T), of_policy(T, reason(R)).

%! The policy may have {Atom} in turn {T}, and is supposed to.
of_policy(T, Atom) :- supposed(policy(T, Atom)).

%! Turn {T} shows {S}.
carried(T, S) :- shows(T, S).

%! Turn {T} may carry {S}, and is supposed to.
carried(T, S) :- supposed(signal(T, S)).

%! Turn {T} tries the tool, and attempts are supposed to count as calls.
carried(T, S) :- tries(T, S, _), supposed(attempts).

%! Turn {T} tries the tool, and no call of it is known or supposed to have gone well.
carried(T, Failed) :- tries(T, S, Failed), not shows(T, S), not supposed(signal(T, S)).

%! Turn {T}, which moment {M} opens, carries {S}.
at(M, carries(S)) :- opens(M, T), carried(T, S).

%! {A} takes a turn that carries {S}.
policy_signal(A, S) :- takes(T, A), carried(T, S).

%! {A} takes a turn, or may have.
policy_team(A) :- takes(_, A).

%! At moment {M}, which opens a turn, a variable is given no one value of those that it has.
stuck(M, Fault) :- opens(M, _), at(M, violation(Fault)), not ends(M).
