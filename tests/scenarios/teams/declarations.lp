% Sound declarations give the slots and the start. Each of the others is wrong in its own way.
under_test("teams/declarations.lp").
given(policy_team(ann); policy_signal((ann; zed), done); policy_state((n; idle; torn; stray), 0..1)).
given(state_starts(n, 0; torn, 0..1; stray, 2)).

expect(slot(last_speaker, last_speaker(ann); previous_speaker, previous_speaker(ann); spoke(ann), spoke(ann))).
expect(slot(signalled(done), signalled(done); state(n), state(n, 0..1)); at_start(state(n, 0))).
expect(misdeclared(policy_state(idle, 0), no_start; state_starts(torn, 1), several_starts)).
expect(misdeclared(state_starts(stray, 2), undeclared_start; policy_signal(zed, done), stranger)).
expect_not(misdeclared(policy_state(n, _any), _any; policy_signal(ann, done), _any)).
