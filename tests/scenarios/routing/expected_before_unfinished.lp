given(expert(ann, tech); expert(bob, market)).
given(spoke(ann; bob); expected(bob)).

% Both may have more to add, and bob is predicted to.
expect(next(speak(bob))).
expect(reason(expected(bob))).
