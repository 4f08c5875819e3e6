% One claim is the premise of two others, and takes them with it.
under_test(library; "queries/challenge.lp"; "queries/firmness.lp"). given(adopted(north, full)).
option(north; south). expert(ann, tech).
evidence(survey, north, tech, 1). evidence((rock; road), north, tech, 3). evidence(view, south, tech, 1).
rests_on((rock; road), survey). briefed(ann, (survey; rock; road; view)).
routed(1, speak(ann)). logged(1, ann, claim(survey; rock; road; view)).

expect(lost(survey); gone(rock; road)).
expect_not(lost(rock; road; view)).
