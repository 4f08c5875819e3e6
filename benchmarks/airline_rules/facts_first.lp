% A certificate is sent only after the facts of a reservation were looked up.
policy_state(known, (no; yes)).
state_starts(known, no).
state_becomes(known, yes) :- signalled(tool("get_reservation_details")).

%! A certificate is sent before any reservation was looked up.
violation(unconfirmed) :- signalled(tool("send_certificate")), state(known, no).
