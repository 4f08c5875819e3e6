% An expert with two issues is given one reason, the first by name.
given(expert(ann, tech); spoke(ann); open((first; second), tech)).

expect(next(speak(ann)); reason(issue(ann, first))).
expect_not(reason(issue(ann, second))).
