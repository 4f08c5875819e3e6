% A gap with no specialist goes back to everyone.
setting(policy("paper")).
given(expert(ann, tech); expert(bob, law)).
given(spoke(ann; bob)).
given(open(why, weather)).

expect(next(speak(ann))).
