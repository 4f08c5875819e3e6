% A booking is paid only by methods that the user's profile was seen to have.
in_profile(C, Id) :- call_of(C, "book_reservation"), call_of(D, "get_user_details"), D < C,
    call_result(D, ("payment_methods", Id, "id"), Id).

%! {Id} was not seen in the profile.
violation(Id) :- call_of(C, "book_reservation"), call_arg(C, ("payment_methods", _, "payment_id"), Id),
    not in_profile(C, Id).
