% The last speakers, the signals and the variables that a situation may hold. asp/routing/teams says how a turn changes them.
% Reads:   policy_signal/2, policy_state/2, spoke/1
% Derives: last_speaker/1, previous_speaker/1, signalled/1, state/2

%! Someone has spoken, so one of those who have is the last speaker.
{ last_speaker(A) : spoke(A) } = 1 :- spoke(_).

%! Someone has spoken, so one of those who have may be the previous speaker.
{ previous_speaker(A) : spoke(A) } 1 :- spoke(_).

%! {A} spoke last and {S} is declared for it, so its turn may have carried {S}.
{ signalled(S) } :- last_speaker(A), policy_signal(A, S).

%! {X} is a declared variable, so it has one of its values.
{ state(X, V) : policy_state(X, V) } = 1 :- policy_state(X, _).

%! {A} has spoken and is not the last speaker, so there may not be no previous speaker.
:- spoke(A), not last_speaker(A), not previous_speaker(_).
