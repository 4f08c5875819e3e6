% A gap goes to the expert who owns its area, before one who is expected to have news.
given(expert(ann, tech); expert(bob, market)).
given(spoke(ann; bob); expected(ann); open(doubt, market)).

expect(next(speak(bob))).
expect(reason(issue(bob, doubt))).
