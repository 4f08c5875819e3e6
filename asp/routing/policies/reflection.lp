% A team: a writer revises until a critic approves, for four drafts at most. Its property is approved_last.
% Reads:   last_speaker/1, signalled/1, state/2
% Derives: next/1, policy_signal/2, policy_state/2, policy_team/1, rejected/0, state_becomes/2, state_starts/2

%! The team is a writer and a critic.
policy_team(writer; critic).

%! The critic may approve a draft.
policy_signal(critic, says("APPROVE")).

%! The drafts are counted, up to four.
policy_state(drafts, 0..4).

%! There is no draft at the start.
state_starts(drafts, 0).

%! There is no draft yet.
next(speak(writer)) :- state(drafts, 0).

%! The writer has just made a draft, which the critic has not seen.
next(speak(critic)) :- last_speaker(writer).

%! The critic approves the latest draft.
next(conclude) :- signalled(says("APPROVE")).

%! The critic spoke last, and did not approve.
rejected :- last_speaker(critic), not signalled(says("APPROVE")).

%! The critic did not approve draft {N} of four.
next(speak(writer)) :- rejected, state(drafts, N), N < 4.

%! The critic did not approve the fourth and last draft.
next(escalate) :- rejected, state(drafts, 4).

%! The writer gets the floor, which is one more draft.
state_becomes(drafts, N + 1) :- next(speak(writer)), state(drafts, N).
