% A lead of one rough point decides nothing, and the panel asks about the weightiest point on the other side.
option(barge; lorry).
expert(ann, general).
evidence(cheap, barge, general, 3; roomy, barge, general, 2; quick, lorry, general, 3; new, lorry, general, 1).
rough(cheap; roomy; quick; new).
briefed(ann, (cheap; roomy; quick; new)).

expect(gap(too_close(quick))).
expect_not(gap(too_close((new; cheap)))).
expect_not(chosen(barge)).
