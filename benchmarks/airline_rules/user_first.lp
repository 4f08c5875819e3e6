% The user is looked up before a booking.
policy_state(known, (no; yes)).
state_starts(known, no).
state_becomes(known, yes) :- signalled(tool("get_user_details")).

%! A flight is booked for a user whom nobody looked up.
violation(unknown_user) :- signalled(tool("book_reservation")), state(known, no).
