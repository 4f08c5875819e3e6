% No code runs without an approval since the last edit.
% Reads:   next/1, signalled/1, state/2
% Derives: cleared/0, edits/0, policy_state/2, state_becomes/2, state_starts/2, violation/1

%! The code is either approved or not.
policy_state(approved, (no; yes)).

%! It is not approved at the start.
state_starts(approved, no).

%! The last turn was an approval.
cleared :- signalled(says("APPROVE")).

%! The code was approved earlier, and has not been edited since.
cleared :- state(approved, yes).

%! The engineer or the debugger gets the floor, and may edit the code.
edits :- next(speak(engineer; debugger)).

%! The code may be edited in this turn, so no approval stands.
state_becomes(approved, no) :- edits.

%! An approval stands, and nobody edits the code in this turn.
state_becomes(approved, yes) :- cleared, not edits.

%! The executor runs code that has not been approved since it was last edited.
violation(unapproved) :- next(speak(executor)), not cleared.
