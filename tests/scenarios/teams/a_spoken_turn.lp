% Bob speaks after Ann. His turn carries one signal of his own, and one that is only hers.
under_test("teams/turn.lp").
given(policy_signal(ann, ready; bob, done); spoke(cy; ann); last_speaker(ann); previous_speaker(cy); signalled(ready)).
given(next(speak(bob)); carries(done; ready)).

expect(after(spoke(ann; bob; cy); last_speaker(bob); previous_speaker(ann); signalled(done))).
expect_not(after(last_speaker(ann); previous_speaker(cy); signalled(ready))).
