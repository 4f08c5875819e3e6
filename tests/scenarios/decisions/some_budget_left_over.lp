% Among many offers that all cost 10, half a share of the budget cannot be spent.
under_test(library).
given(at_rest).
split_budget. budget(25).
option(o(1..30)). cost(o(1..30), 10).
expert(ann, tech).
evidence(e(N), o(N), tech, N) :- N = 1..30.
briefed(ann, e(1..30)).
routed(1, speak(ann)). logged(1, ann, claim(e(1..30))).

expect(pick(o(29; 30), full); left_over(1024)).
