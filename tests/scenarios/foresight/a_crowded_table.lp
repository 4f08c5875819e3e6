% In a panel of thirty a speaker pictures only the next few round the table, and the last is followed by the first.
option(go; stay).  expert(seat(1..30), field).
evidence(tip, go, field, 1).  briefed(seat(29), tip).
routed(T, speak(seat(T))) :- T = 1..28.  logged(T, seat(T), pass) :- T = 1..28.

expect_at(29, move(seat(29), (claim(tip); predict(seat(30), news); predict(seat(4), nothing)))).
expect_not_at(29, move(seat(29), predict((seat(5); seat(28)), _any))).
