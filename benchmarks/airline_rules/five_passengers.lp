% A reservation has at most five passengers.

%! A sixth passenger is booked.
violation(sixth) :- call_of(C, "book_reservation"), call_arg(C, ("passengers", 5, "dob"), _).
