% Nobody owns the area, so there is nobody to ask.
given(expert(ann, tech); spoke(ann); finished(ann); open(doubt, law)).

expect(next(escalate)).
expect(reason(unsettled(doubt))).
