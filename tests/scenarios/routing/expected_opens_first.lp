% Of those who have not spoken, one who is predicted to hold news goes first.
given(expert(ann, tech); expert(bob, market); expert(cy, money)).
given(spoke(ann); had_floor(ann); expected(ann); expected(cy)).

expect(next(speak(cy))).
expect(reason(expected(cy))).
expect_not(reason(opening(_any))).
