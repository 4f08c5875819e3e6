% All have passed. It does not matter that one has no turns left, or that a peer still expects news of another.
given(expert(ann, tech); expert(bob, market)).
given(spoke(ann; bob); finished(ann; bob); had_floor(ann); spent(ann); expected(bob)).

expect(next(conclude)).
expect(reason(settled)).
expect_not(reason(cut_off(_any); unsettled(_any))).
