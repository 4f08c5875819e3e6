% What a file's declarations come to: the atoms that a situation can hold, those of the start, and what is misdeclared.
% slot(Slot, Atom) puts atoms in groups, of each of which a situation holds one at most.
% Reads:   policy_signal/2, policy_state/2, policy_team/1, state_starts/2
% Derives: at_start/1, misdeclared/2, slot/2

%! {A} is a member, and so may be the last speaker.
slot(last_speaker, last_speaker(A)) :- policy_team(A).

%! {A} is a member, and so may be the previous speaker.
slot(previous_speaker, previous_speaker(A)) :- policy_team(A).

%! {A} is a member, and so may have spoken.
slot(spoke(A), spoke(A)) :- policy_team(A).

%! {S} is declared for some member, and so may be signalled.
slot(signalled(S), signalled(S)) :- policy_signal(_, S).

%! {V} is declared as a value of {X}.
slot(state(X), state(X, V)) :- policy_state(X, V).

%! {V} is declared as the first value of {X}.
at_start(state(X, V)) :- state_starts(X, V).

%! the variable {X} has no first value; give it one, as in state_starts({X}, {V})
misdeclared(policy_state(X, V), no_start) :- policy_state(X, V), not state_starts(X, _), V <= W : policy_state(X, W).

%! the variable {X} has more than one first value
misdeclared(state_starts(X, V), several_starts) :- state_starts(X, V), state_starts(X, W), W < V.

%! the variable {X} starts as {V}, which no policy_state/2 declares
misdeclared(state_starts(X, V), undeclared_start) :- state_starts(X, V), not policy_state(X, V).

%! the signal {S} is declared for {A}, who is not a member
misdeclared(policy_signal(A, S), stranger) :- policy_signal(A, S), not policy_team(A).
