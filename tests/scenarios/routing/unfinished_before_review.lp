% The round goes on while someone has neither passed nor had the floor in it.
given(expert(ann, tech); expert(bob, market)).
given(spoke(ann; bob); had_floor(ann); unreviewed; unintegrated).

expect(next(speak(bob))).
expect(reason(unfinished(bob))).
expect_not(reason(unreviewed; round_over; settled)).
