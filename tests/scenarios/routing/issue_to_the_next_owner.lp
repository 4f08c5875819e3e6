% One owner has been asked in vain, so the other is.
given(expert(ann, tech); expert(bob, tech)).
given(spoke(ann; bob); finished(ann; bob); open(doubt, tech); asked(ann, doubt)).

expect(next(speak(bob))).
expect(reason(issue(bob, doubt))).
