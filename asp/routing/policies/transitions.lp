% A team: a model picks the next agent along the edges of a graph. Its property is approved_code. It has a flaw.
% Reads:   last_speaker/1, signalled/1, state/2
% Derives: edge/2, held/1, next/1, next_among/1, policy_signal/2, policy_state/2, policy_team/1, state_becomes/2,
%          state_starts/2

%! The team has an agent to write code, one to review it, one to run it and one to mend what crashes.
policy_team(engineer; reviewer; executor; debugger).

%! The reviewer may approve the code, and the executor may report a crash.
policy_signal(reviewer, says("APPROVE"); executor, says("ERROR")).

%! The turns are counted, up to twelve.
policy_state(turns, 0..12).

%! None has been taken at the start.
state_starts(turns, 0).

%! The graph leads from the first agent of each pair to the second.
edge(engineer, reviewer; reviewer, (engineer; executor); executor, debugger; debugger, (reviewer; executor)).

%! The reviewer spoke last and did not approve, so the executor must wait.
held(executor) :- last_speaker(reviewer), not signalled(says("APPROVE")).

%! Nobody has spoken, so the engineer begins.
next(speak(engineer)) :- not last_speaker(_).

%! The executor ran the code, and reported no crash.
next(conclude) :- last_speaker(executor), not signalled(says("ERROR")).

%! All twelve turns are spent, and the code has not run cleanly.
next(escalate) :- state(turns, 12), not next(conclude).

%! An edge leads from {A} to {B}, who need not wait, and the run goes on.
next_among(speak(B)) :- last_speaker(A), edge(A, B), not held(B), not next(conclude), not next(escalate).

%! An agent gets the floor, which is one more turn.
state_becomes(turns, N + 1) :- next(speak(_)), state(turns, N).
