% A correction undercuts what it supersedes, and one with a value of its own outranks it.
under_test("briefs/corrections.lp").
given(supersedes(retest, test; retraction, rumour)).
given(attribute(retest, well, arsenic, 2)).

expect(undercuts(retest, test; retraction, rumour)).
expect(source(retest, correction)).
expect(source_rank(correction, 1)).
expect_not(source(retraction, correction)).
