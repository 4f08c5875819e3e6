% Ann tries a tool that has no result, and Bob says a word. Each moment gets what the turn before it left.
under_test("monitor/turns.lp").
given((takes(1, ann); takes(2, bob); opens(1, 1); opens(2, 2); in_turn(1, 1); in_turn(2, 2); in_turn(3, 3); ends(3))).
given((tries(1, tool("pay"), tool_failed("pay")); shows(2, says("OK")); supposed(signal(2, handoff(ann))))).
given(at(1, (policy_state(n, 0); state_starts(n, 0); violation(several_values(n))))).
given(at(1, after((spoke(ann); last_speaker(ann); previous_speaker(cy); signalled(ready); state((n; tries), 1))))).
given((of_policy(2, (state((n; tries), 2); next_among(conclude))); supposed(policy(2, reason(late))))).

expect(at(1, (next(speak(ann)); state(n, 0); carries(tool_failed("pay"))))).
expect(at(2, (spoke(ann); last_speaker(ann); previous_speaker(cy); signalled(ready); state(n, 1); state(tries, 2)))).
expect(at(2, (next_among(conclude); reason(late); carries((says("OK"); handoff(ann)))))).
expect((at(3, next(conclude)); policy_signal(bob, says("OK")); policy_team(bob); stuck(1, several_values(n)))).
expect_not((at(1, carries(tool("pay"))); at(2, (state(n, 2); state(tries, 1))); at(3, next(escalate)))).
