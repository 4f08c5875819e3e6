% The work is not concluded while a search has not been analysed.
% Reads:   next/1, state/2
% Derives: policy_state/2, state_becomes/2, state_starts/2, violation/1

%! The findings are either raw or analysed.
policy_state(findings, (raw; analysed)).

%! Nothing needs analysing at the start.
state_starts(findings, analysed).

%! The searcher gets the floor, and brings raw findings.
state_becomes(findings, raw) :- next(speak(searcher)).

%! The analyst gets the floor, and goes through them.
state_becomes(findings, analysed) :- next(speak(analyst)).

%! The run concludes although the analyst has not spoken since the last search.
violation(raw_findings) :- next(conclude), state(findings, raw).
