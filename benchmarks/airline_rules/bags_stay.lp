% Checked bags may be added, and not removed.

%! The reservation has {Had} bags, and would have {N}.
violation(R) :- call_of(C, "update_reservation_baggages"), call_arg(C, "reservation_id", R),
    call_of(D, "get_reservation_details"), D < C, call_arg(D, "reservation_id", R),
    call_result(D, "total_baggages", Had), call_arg(C, "total_baggages", N), N < Had.
