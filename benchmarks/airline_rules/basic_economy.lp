% The flights of a reservation that was seen to be in basic economy do not change while it stays so.
basic(C, D) :- call_of(C, "update_reservation_flights"), call_arg(C, "cabin", "basic_economy"),
    call_arg(C, "reservation_id", R), call_of(D, "get_reservation_details"), D < C,
    call_arg(D, "reservation_id", R), call_result(D, "cabin", "basic_economy").

%! Flight {F} is new to a reservation in basic economy.
violation(F) :- basic(C, D), call_arg(C, ("flights", _, "flight_number"), F),
    not call_result(D, ("flights", _, "flight_number"), F).
