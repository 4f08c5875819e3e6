% The owner has been asked and the issue is still open: it is escalated, not looped on.
given(expert(ann, tech); spoke(ann); finished(ann); had_floor(ann); open(doubt, tech); asked(ann, doubt)).

expect(next(escalate)).
expect(reason(unsettled(doubt))).
