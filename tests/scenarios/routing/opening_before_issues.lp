% An issue waits until everyone has been heard once.
given(expert(ann, tech); expert(bob, market)).
given(spoke(ann); open(doubt, tech)).

expect(next(speak(bob))).
expect(reason(opening(bob))).
expect_not(reason(issue(_any, _any); unsettled(_any))).
