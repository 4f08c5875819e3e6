% A team: a lead hands out work, and gives up once it has stalled three times. Its property is gives_up. It has a flaw.
% Reads:   last_speaker/1, signalled/1, state/2
% Derives: next/1, next_among/1, policy_signal/2, policy_state/2, policy_team/1, state_becomes/2, state_starts/2,
%          stuck/0

%! The team is a lead and two workers.
policy_team(lead; browser; coder).

%! The lead may find that the task is done, or that the last step made no progress.
policy_signal(lead, (says("DONE"); says("STALLED"))).

%! The stalls are counted, up to two.
policy_state(stalls, 0..2).

%! There have been none at the start.
state_starts(stalls, 0).

%! The lead did not speak last, and it speaks first and after every worker.
next(speak(lead)) :- not last_speaker(lead).

%! The lead finds that the task is done.
next(conclude) :- signalled(says("DONE")).

%! The lead finds a stall, and two are counted already.
stuck :- signalled(says("STALLED")), state(stalls, 2).

%! The task is not done, and this is the third stall.
next(escalate) :- stuck, not signalled(says("DONE")).

%! The task is not done, and the lead has not given up.
next_among(speak(browser; coder)) :- last_speaker(lead), not stuck, not signalled(says("DONE")).

%! The lead finds a stall, which is one more than {N}.
state_becomes(stalls, N + 1) :- signalled(says("STALLED")), state(stalls, N), N < 2.

%! The lead finds progress, which takes one of {N} stalls off the count.
state_becomes(stalls, N - 1) :- last_speaker(lead), not signalled(says("STALLED")), state(stalls, N), N > 0.
