% Everyone contributes once.
setting(policy("paper")).
given(expert(ann, tech); expert(bob, law)).
given(spoke(ann)).

expect(next(speak(bob))).
