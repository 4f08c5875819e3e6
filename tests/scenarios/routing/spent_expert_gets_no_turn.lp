% No reason is good enough to give the floor to an expert whose allowance is spent.
given(expert(ann, tech); spoke(ann); spent(ann); expected(ann); open(doubt, tech)).

expect(next(escalate)).
