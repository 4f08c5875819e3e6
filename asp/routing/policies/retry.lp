% A team: code, test, and try again at most three times. Its property is tested_last.
% Reads:   last_speaker/1, signalled/1, state/2
% Derives: next/1, policy_signal/2, policy_state/2, policy_team/1, state_becomes/2, state_starts/2

%! The team is a coder and a tester.
policy_team(coder; tester).

%! The tester may report that the tests failed.
policy_signal(tester, says("FAILED")).

%! The retries so far are counted, up to three.
policy_state(retries, 0..3).

%! There have been none at the start.
state_starts(retries, 0).

%! Nobody has spoken, so the coder begins.
next(speak(coder)) :- not last_speaker(_).

%! The coder has just written code, which is to be tested.
next(speak(tester)) :- last_speaker(coder).

%! The tester has reported no failure.
next(conclude) :- last_speaker(tester), not signalled(says("FAILED")).

%! The tests failed, with {N} of three retries used.
next(speak(coder)) :- signalled(says("FAILED")), state(retries, N), N < 3.

%! The tests failed, and all three retries are used.
next(escalate) :- signalled(says("FAILED")), state(retries, 3).

%! A failure sends the coder back, which is one more retry.
state_becomes(retries, N + 1) :- signalled(says("FAILED")), state(retries, N), next(speak(coder)).
