% Two experts own the area, and the issue is for the second.
given(expert(ann, tech); expert(bob, tech)).
given(spoke(ann; bob); finished(ann; bob); open(doubt, tech); addressee(doubt, bob)).

expect(next(speak(bob))).
expect(reason(issue(bob, doubt))).
