% A tie on rough points is too close as well, and the panel asks about the weightiest of them.
option(barge; lorry).
expert(ann, general).
evidence(cheap, barge, general, 3; quick, lorry, general, 2; new, lorry, general, 1).
rough(cheap; quick; new).
briefed(ann, (cheap; quick; new)).

expect(gap(too_close(cheap))).
expect_not(gap(unsettled(doubts))).
expect_not(chosen(barge; lorry)).
