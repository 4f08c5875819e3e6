% The work is concluded only straight after tests that passed.
% Reads:   last_speaker/1, next/1, signalled/1
% Derives: violation/1

%! The run concludes although the tester did not speak last.
violation(untested) :- next(conclude), not last_speaker(tester).

%! The run concludes although the tests failed.
violation(failing) :- next(conclude), signalled(says("FAILED")).
