% Thirty offers, of which the dearer yield less for the money. The five cheapest leave 1 over, which buys a dearer one.
split_budget. budget(61).
option(o(1..30)). cost(o(N), 9 + N) :- N = 1..30.
expert(ann, tech).
evidence(e(N), o(N), tech, 100 + N) :- N = 1..30.
briefed(ann, e(1..30)).
routed(1, speak(ann)). logged(1, ann, claim(e(1..30))). routed(2, conclude).

expect(chosen(o(1; 2; 3; 4; 6))).
expect_not(chosen(o(5))).
