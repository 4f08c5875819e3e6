% Concluding while the Critic has claims to see.
under_test("properties/claims_reviewed.lp").
given(next(conclude); unreviewed).

expect(violation(unreviewed)).
