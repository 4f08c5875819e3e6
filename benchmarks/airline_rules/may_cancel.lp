% A reservation is cancelled only if it was seen to be in business, insured, or made today or yesterday.
cancels(C, R) :- call_of(C, "cancel_reservation"), call_arg(C, "reservation_id", R).
seen(C, D) :- cancels(C, R), call_of(D, "get_reservation_details"), D < C, call_arg(D, "reservation_id", R).
allowed(C) :- seen(C, D), call_result(D, "cabin", "business").
allowed(C) :- seen(C, D), call_result(D, "insurance", "yes").
allowed(C) :- seen(C, D), call_result(D, "created_at", T), T >= "2024-05-14T15".

%! Nothing that was seen of {R} allows it to be cancelled.
violation(R) :- cancels(C, R), not allowed(C).
