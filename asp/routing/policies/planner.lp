% A team: a planner speaks after every agent, and a model picks the next worker. Its property is analysed_last.
% Reads:   last_speaker/1, previous_speaker/1, signalled/1, state/2
% Derives: done/0, next/1, next_among/1, policy_signal/2, policy_state/2, policy_team/1, state_becomes/2,
%          state_starts/2

%! The team is a planner and two workers.
policy_team(planner; searcher; analyst).

%! The planner may say that the work is finished.
policy_signal(planner, says("TERMINATE")).

%! The tasks handed out are counted, up to six.
policy_state(tasks, 0..6).

%! None has been handed out at the start.
state_starts(tasks, 0).

%! The planner did not speak last, and it speaks first and after every worker.
next(speak(planner)) :- not last_speaker(planner).

%! The planner says that the work is finished, and not straight after a search.
done :- signalled(says("TERMINATE")), not previous_speaker(searcher).

%! The planner has finished, and no search is left unanalysed.
next(conclude) :- done.

%! The planner has not finished, and has handed out {N} of six tasks.
next_among(speak(analyst)) :- last_speaker(planner), not done, state(tasks, N), N < 6.

%! The planner asks for more work, and after {N} of six tasks there is room for a search and its analysis.
next_among(speak(searcher)) :- last_speaker(planner), not signalled(says("TERMINATE")), state(tasks, N), N < 5.

%! The planner has not finished, and all six tasks are spent.
next(escalate) :- last_speaker(planner), not done, state(tasks, 6).

%! A worker gets the floor, which is one more task.
state_becomes(tasks, N + 1) :- next(speak(A)), A != planner, state(tasks, N).
