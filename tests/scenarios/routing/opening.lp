% Everyone gets the floor, in the order of names.
given(expert(ann, tech); expert(bob, market)).

expect(next(speak(ann))).
expect(reason(opening(ann))).
expect_not(reason(expected(_any); unfinished(_any))).
