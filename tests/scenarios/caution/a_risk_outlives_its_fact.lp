% A report loses on one fact. Its risk still counts, and what rests on it falls.
option(van).  expert(ann, safety).
attribute(check, van, seats, 3).  risk(check, van, safety, 2).  dated(check, 1).
attribute(recount, van, seats, 2).  dated(recount, 2).
evidence(roomy, van, safety, 5).  rests_on(roomy, check).
briefed(ann, (check; recount; roomy)).

routed(1, speak(ann)).  logged(1, ann, (raise(check); claim(recount; roomy))).
routed(2, conclude).

expect(defeated(roomy); total(panel, van, -2)).
