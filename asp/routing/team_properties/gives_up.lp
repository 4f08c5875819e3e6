% No worker gets the floor after a third stall.
% Reads:   next/1, signalled/1, state/2
% Derives: policy_state/2, state_becomes/2, state_starts/2, violation/1

%! All the stalls of the run are counted, up to two.
policy_state(stalled, 0..2).

%! There have been none at the start.
state_starts(stalled, 0).

%! The lead finds a stall, which is one more than {N}.
state_becomes(stalled, N + 1) :- signalled(says("STALLED")), state(stalled, N), N < 2.

%! The lead finds a third stall, and {A} still gets the floor.
violation(A) :- signalled(says("STALLED")), state(stalled, 2), next(speak(A)).
