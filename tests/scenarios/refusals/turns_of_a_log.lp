option(north). expert(ann, tech). expert(bob, market).
routed(1, speak(ann)). logged(1, bob, pass).
routed(2, (review; integrate)).
routed(3, speak(zed)).
routed(5, conclude).

expect_refusal("bob does not have the floor in turn 1").
expect_refusal("turn 2 also went to integrate").
expect_refusal("routed(3,speak(zed)): an action is speak(A) for a declared expert A").
expect_refusal("routed(5,conclude): turns are numbered from 1, with no gaps").
