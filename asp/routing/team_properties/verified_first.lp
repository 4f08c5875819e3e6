% No refund until the customer has been verified.
% Reads:   next/1, signalled/1, state/2
% Derives: known/0, policy_state/2, state_becomes/2, state_starts/2, violation/1

%! The customer is either verified or not.
policy_state(verified, (no; yes)).

%! The customer is not verified at the start.
state_starts(verified, no).

%! The last turn checked who the customer is.
known :- signalled(tool("verify")).

%! An earlier turn checked who the customer is.
known :- state(verified, yes).

%! The customer is known, and stays so.
state_becomes(verified, yes) :- known.

%! Refunds gets a customer whom nobody has verified.
violation(unverified) :- next(speak(refunds)), not known.
