% There is no news, but ann has not passed, so the panel may not close.
given(expert(ann, tech); spoke(ann); had_floor(ann)).

expect(next(integrate)).
expect(reason(round_over)).
