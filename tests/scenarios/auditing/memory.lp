% With two who have spoken, each may be the last, and someone is the previous. A variable has a value.
under_test("audit/memory.lp").
given(spoke(ann; bob); policy_signal(ann, done); policy_state(round, 0..1)).

expect_some(last_speaker(ann; bob); signalled(done); state(round, 0..1)).
expect(previous_speaker(_any)).
