% Nothing is open, but ann never said that it had nothing to add.
given(expert(ann, tech); spoke(ann); spent(ann)).

expect(next(escalate)).
expect(reason(cut_off(ann))).
