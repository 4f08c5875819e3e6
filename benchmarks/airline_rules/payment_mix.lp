% A booking is paid with at most one certificate, one credit card and three gift cards.
most("certificate_", 1; "credit_card_", 1; "gift_card_", 3).

%! More than {N} payments are of the kind {Kind}.
violation(Kind) :- call_of(C, "book_reservation"), most(Kind, N),
    #count { I : call_arg(C, ("payment_methods", I, "payment_id"), Id), text_has(Id, Kind) } > N.
