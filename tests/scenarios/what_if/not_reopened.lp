% A claim that only adds points can be taken out of the log, with nothing else to do.
under_test(library; "queries/reopened.lp").
given(at_rest; taken_away(rock); withdrawn(rock)).
option(north). expert(ann, tech).
evidence((rock; road), north, tech, 1). briefed(ann, (rock; road)).
routed(1..2, speak(ann)). logged(1, ann, claim(rock; road)). logged(2, ann, pass).

expect(total(panel, north, 1)).
expect_not(reopened).
