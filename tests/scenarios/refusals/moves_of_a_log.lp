% Each malformed move stands beside a sound one of its kind.
option(north). expert(ann, tech). expert(bob, market).
routed(1, speak(ann)).
logged(1, ann, (pass; shrug)).
logged(1, ann, prefer(north; nowhere)).
logged(1, ann, ask((bob; zed), why)).
logged(1, ann, (assert(fine, favours(north, tech, 1000)); assert(huge, favours(north, tech, 1001)))).
logged(1, ann, (assert(fear, danger(north, tech, 1)); assert(hope, danger(north, tech, -1)))).
logged(1, ann, assert(remark, speaks_for((north; nowhere), tech))).
routed(2, review).
logged(2, critic, (flag(unexamined(north), query); prefer(north))).

expect_refusal("shrug is not a move that ann can make").
expect_refusal("prefer(nowhere) is not a move").
expect_refusal("ask(zed,why) is not a move").
expect_refusal("assert(huge,favours(north,tech,1001)) is not a move").
expect_refusal("assert(hope,danger(north,tech,-1)) is not a move").
expect_refusal("assert(remark,speaks_for(nowhere,tech)) is not a move").
expect_refusal("prefer(north) is not a move that critic can make").
