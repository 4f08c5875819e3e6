% A review by a panel's Critic leaves the last speakers and their signals as they were.
under_test("teams/turn.lp").
given(last_speaker(ann); previous_speaker(cy); signalled(ready); next(review)).

expect(after(last_speaker(ann); previous_speaker(cy); signalled(ready))).
expect_not(after(previous_speaker(ann))).
